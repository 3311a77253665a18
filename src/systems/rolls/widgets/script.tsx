import { defineWidget } from '../../../kit/widgets/elements.tsx';
import { Roller } from './roller.tsx';
import { say } from './words/index.ts';

defineWidget(Roller, say('invite'));

import { siteSetting } from '../../../kit/widgets/site-setting.ts';

/** Whether the reader has asked for plain dice to come from a pack of cards. */
export const USE_CARDS = siteSetting('dice', { on: 'cards', off: 'dice' });

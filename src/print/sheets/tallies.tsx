import type { ComponentChildren, CSSProperties, VNode } from 'preact';
import type { CoreRules } from '../../systems/duality/engine/rules.ts';
import { INK } from '../faces/inks.ts';
import { Box, pt } from '../faces/layout.tsx';
import { phrases } from '../faces/phrases.tsx';

const PLAYERS = 4;
const PEN = 0.7;
const SQUARE = 16.5;
const GAP = 6;

/** satori clips a border to draw it, so an outline here is one ground inside another. */
function Outline(props: {
  radius: number;
  style: CSSProperties;
  children?: ComponentChildren;
}): VNode {
  const { radius, style, children } = props;
  const outer = {
    display: 'flex',
    boxSizing: 'border-box',
    padding: pt(PEN),
    borderRadius: pt(radius),
  };
  const inner = { flex: 1, borderRadius: pt(radius - PEN), backgroundColor: INK.ground };
  return (
    <div style={{ ...outer, backgroundColor: INK.text, ...style }}>
      <Box style={inner}>{children}</Box>
    </div>
  );
}

function Squares({ count }: { count: number }): VNode {
  return (
    <div style={{ display: 'flex', flexWrap: 'wrap', gap: pt(3.5) }}>
      {Array.from({ length: count }, () => (
        <Outline radius={2.5} style={{ width: pt(SQUARE), height: pt(SQUARE) }} />
      ))}
    </div>
  );
}

function Label({ kind, name, note }: { kind: 'sun' | 'moon'; name: string; note: string }): VNode {
  const text = { type: 'text', value: ` ${note}` } as const;
  return <Box>{phrases([{ type: 'mark', kind, value: name }, text])}</Box>;
}

function Player({ hope }: Pick<CoreRules, 'hope'>): VNode {
  return (
    <Outline radius={5} style={{ flex: 1 }}>
      <div style={{ display: 'flex', flexDirection: 'column', gap: pt(3), padding: pt(GAP) }}>
        <div style={{ display: 'flex', alignItems: 'flex-end', gap: pt(3), height: pt(15) }}>
          <Box>Name</Box>
          <Box
            style={{ flex: 1, height: pt(0.4), marginBottom: pt(2), backgroundColor: INK.text }}
          />
        </div>
        <Label kind="sun" name="Hope" note={`starts at ${hope.start}`} />
        <Squares count={hope.max} />
      </div>
    </Outline>
  );
}

/** Boxes to pencil in: Hope for four players, and the GM's Fear. */
export function Tallies({ core: { hope, fear } }: { core: CoreRules }): VNode {
  const row = { display: 'flex', gap: pt(GAP) };
  return (
    <Box style={{ fontSize: pt(9) }}>
      <div style={row}>
        {Array.from({ length: PLAYERS }, () => (
          <Player hope={hope} />
        ))}
      </div>
      <Outline radius={5} style={{ marginTop: pt(GAP) }}>
        <div style={{ ...row, alignItems: 'center', padding: pt(GAP) }}>
          <Box style={{ flex: 1, minWidth: '30%' }}>
            <Label
              kind="moon"
              name="Fear"
              note={`is the GM’s. It starts at ${fear.start} for each character.`}
            />
          </Box>
          <Squares count={fear.max} />
        </div>
      </Outline>
    </Box>
  );
}

/** The numbers that every roll with Hope and Fear shares, from the `core` frontmatter. */
export interface CoreRules {
  hope: { start: number; max: number; gain: number };
  /** `start` is for each character. */
  fear: { start: number; max: number; gain: number };
  stress: { slots: number; cleared: number };
  /** The sides of the die that advantage, disadvantage and help each bring. */
  advantage: { die: number };
  /** What each use of Hope costs. */
  costs: { help: number; experience: number; team: number };
}

declare module '../../../kit/engine/rule-set.ts' {
  interface RuleSet {
    core: CoreRules;
  }
}

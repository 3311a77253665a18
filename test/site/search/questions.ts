/** What is typed, the passages that answer it, and the page that it is typed on, if not the first. */
export type Question = [query: string, answers: string[], askedOn?: string];

const DECK_RUNS_OUT = [
  'rulings#what-if-the-deck-runs-out-mid-roll',
  'simple-rolls#make-a-roll',
  'three-roll-draw#make-a-roll',
  'five-roll-draw#make-a-roll',
];

/** Questions about our own book. They are model-labelled, and were written before the ranking. */
export const QUESTIONS: Question[] = [
  ['what happens when the deck runs out', DECK_RUNS_OUT],
  ['deck runs out', DECK_RUNS_OUT],
  ['what happens with a king', ['simple-rolls#kings', 'three-roll-draw#wild-kings']],
  ['when do I refill my hand', ['three-roll-draw#make-a-roll', 'five-roll-draw#make-a-roll']],
  ['pdf', ['downloads']],
  ['critical', ['reading-a-roll#read-the-pair']],
  ['set up', ['simple-rolls#set-up', 'three-roll-draw#set-up', 'five-roll-draw#set-up']],
  ['how does advantage work', ['reading-a-roll#advantage-and-disadvantage']],
  [
    'can two players help the same roll',
    ['reading-a-roll#help-an-ally', 'hope-and-fear#help-an-ally'],
  ],
  ['which color is hope', ['reading-a-roll#read-the-pair', 'index', 'glossary#daggerdeck']],
  [
    'how do I roll a d20 with cards',
    ['other-dice#the-gms-d20', 'other-dice#draw-a-die', 'core-rules#dice-or-cards'],
  ],
  ['can players look at the discard pile', ['rulings#can-i-look-through-the-discards']],
  ['how much does a double cost', ['double-hope#play-a-double']],
  ['what are hole cards', ['five-roll-draw', 'five-roll-draw#set-up', 'glossary#daggerdeck']],
  ['how many players can share one pack', ['games#what-you-need', 'five-roll-draw#set-up']],
  [
    'tag teaming',
    ['hope-and-fear#start-a-tag-team', 'rulings#how-does-a-tag-team-work-with-cards'],
  ],
  ['what happens when a character dies', ['rests-and-death#make-a-death-move']],
  ['how does armor reduce damage', ['damage-and-stress#take-damage']],
  ['what does vulnerable mean', ['conditions-and-ranges#conditions']],
  ['how far is close range', ['conditions-and-ranges#ranges']],
  ['what can I do on a short rest', ['rests-and-death#take-a-rest']],
  ['leveling up', ['levels#level-up', 'levels']],
  [
    'overruling a player',
    ['choosing-advantage#when-the-gm-overrules', 'choosing-advantage#choose-the-sideways-card'],
  ],
  ['maximum fear the GM can hold', ['hope-and-fear', 'games#what-you-need']],
  ['what happens when the deck runs out', ['making-checks#when-your-deck-runs-out'], 'fights'],
  ['I drew a joker', ['making-checks#the-joker'], 'hand-of-four'],
  [
    'who goes first in a fight',
    ['fights', 'fights#play-a-round', 'fights#start-a-fight'],
    'making-checks',
  ],
  ['pushing my luck', ['making-checks#push-your-luck']],
  ['what does an ace do', ['momentum-deck#aces'], 'running-momentum'],
  ['when do we reshuffle', ['momentum-deck#reshuffle'], 'the-battle-map'],
];

/** Model-labelled too, and written after the ranking was settled. Don't tune it to them. */
export const FRESH_QUESTIONS: Question[] = [
  [
    'how many cards do I start with',
    ['three-roll-draw#set-up', 'five-roll-draw#set-up', 'games#choose-a-game'],
  ],
  ['what is a jack worth', ['reading-a-roll#read-the-pair', 'index']],
  ['do advantage and disadvantage cancel', ['reading-a-roll#advantage-and-disadvantage']],
  ['can I use two twists together', ['twists#combine-twists']],
  ['what if my stress is full', ['damage-and-stress#mark-stress']],
  ['how do enemies attack', ['action-rolls#attack-as-the-gm', 'other-dice#the-gms-d20']],
  ['does a reaction give hope', ['action-rolls#react']],
  ['how do I heal', ['rests-and-death#take-a-rest']],
  ['what difficulty should I pick', ['action-rolls#set-a-difficulty', 'at-the-table#run-the-game']],
  ['when can I multiclass', ['levels#choose-advancements']],
  ['using an experiance', ['hope-and-fear#use-an-experience']],
  ['are cards as fair as dice', ['odds#cards-against-dice', 'odds'], 'reading-a-roll'],
  ['how much damage does a hit do', ['fights#attack'], 'hand-of-four'],
  [
    'how many cards does the GM get',
    ['fights#start-a-fight', 'running-the-game#set-the-peril'],
    'fights',
  ],
  [
    'do monsters draw cards',
    ['running-momentum#choose-who-draws', 'momentum-deck#set-up'],
    'momentum-deck',
  ],
];

title: Daggerdeck
subtitle: Hope, Fear and a pack of cards
version: "1.0"
language: en-US
description: >-
  Daggerheart™ Compatible rules for playing with an ordinary pack of cards in place of dice.
  Turn two cards and play on when the dice are at home, or deal everyone a hand and let them
  choose when to spend their luck. With three games, optional twists, worked examples and the
  exact odds. The text and art were made by AI models, and no table has playtested this edition.

notices:
  - >-
    This product includes materials from the Daggerheart System Reference Document 2.0,
    © Critical Role, LLC. under the terms of the Darrington Press Community Gaming (DPCGL)
    License. More information can be found at https://www.daggerheart.com. There are no previous
    modifications by others.
  - We have summarized and modified that material, and we add no terms of our own to it.
  - >-
    Daggerheart™ and Darrington Press™ are trademarks of Critical Role, LLC, which has not endorsed
    this book.
card-notice: Daggerheart™ Compatible. Terms at Daggerheart.com
# The license allows only the virtual tabletops that it lists, and this isn't one.
share-tabletop-simulator: false

# With `optional`, deleting one of these parts also drops its small book.
editions:
  hand-of-four:
    title: Hand of Four
    subtitle: Checks and fights from one hand of cards
    description: A small system of its own, with no dice. Bring your own hit points.
    include: [hand-of-four, glossary, credits]
    optional: true
    front-matter: [cover, title, contents]
    layout: { size: digest }
    formats: [pdf, booklet, epub]
  momentum-deck:
    title: The Momentum Deck
    subtitle: One card a turn shows where the opening is
    description: A deck that keeps a fight moving, to add to the game that you already play.
    include: [momentum-deck, credits]
    optional: true
    front-matter: [cover, title]
    layout: { size: digest }
    formats: [pdf, booklet, epub]

# Each page's place is the `order` at its top, so deleting a page or a folder leaves nothing here.

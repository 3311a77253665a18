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

# Each page's place is the `order` at its top, so deleting a page or a folder leaves nothing here.

# Your book's settings. A line that starts with # is a comment: remove the # to switch it on.
# If a value holds a colon or a #, put it in quotes.

title: Our House Rules
subtitle: The way we play at our table

# It prints on the title page, the site and every card. Raise it when a rule changes.
version: "0.1"

# author: Your name
# language: en

# A few sentences for the store page and for link previews.
description: A small game of cards in hand, and a twist to go with it.

# The order of the pages. Any that you leave out follow these.
pages:
  - index.mdx
  - the-long-road.mdx
  - second-wind.mdx

# Colors need their quotes.
# colors:
#   paper: "#f7f4ec"
#   ink: "#1f2328"
#   accent: "#1d5c63"
#   sun: "#d98a12"
#   moon: "#4a2c7a"

# Pictures and fonts are files in this folder. Without a cover, one is drawn for you.
# cover: cover.png
# logo: logo.png
# fonts:
#   display: fonts/MyHeadings.ttf

# Where the site will be. With this, each printed example gets a QR code that opens it there.
# site: https://example.org/our-rules/

# Small print for the title page and the foot of the site, and a line for the foot of each card.
# notices:
#   - Share these rules with anyone you play with.
# card-notice: From Our House Rules

# Your game's settings. A line that starts with # is a comment: remove the # to switch it on.

title: The Night Mail
subtitle: One letter, one lantern, and a long way to dawn
version: "0.1"
# author: Your name

description: A one-evening game for two to five players. Carry a letter across the drowned fens before your lantern runs dry.

pages:
  - index.md
  - taking-a-chance.mdx
  - the-ride.mdx
  - for-the-postmaster.mdx

# The printed page. Remove these two for a plain one-column book.
layout: { size: A5, columns: 2 }
front-matter: [cover]

colors:
  paper: "#f6f3ea"
  ink: "#1b2226"
  accent: "#17505c"
  sun: "#c9761b"
  moon: "#17505c"

# Where the site will be. With this, each printed example gets a QR code that opens it there.
# site: https://example.org/night-mail/

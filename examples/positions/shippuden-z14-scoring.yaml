format: 1
game: shippuden
title: Z14. A tie goes to the most Archenemies
notes: >-
  P1 has 27 VP less 3 for Weaknesses. P2 has 24 with a Location in play, and three Archenemies to P1's two.
turn: P2
power: 13
archenemy: Tobi
P1:
  character: Naruto
  deck: [Orochimaru, Sasori, Kick x11, Hashirama, Danzo x2]
  discard: [Weakness x3]
P2:
  character: Jiraiya
  deck: [Nagato, Hidan, Kick x5]
  locations: [Hidden Leaf Village]
moves:
  - P2 defeats Tobi
  - P2 ends the turn

format: 1
game: shippuden
title: Z5. The main deck runs out
notes: >-
  With the main deck empty, the game ends at the end of the turn in which one more Line-Up card is bought.
power: 7
lineUp: [Danzo]
mainDeckSize: 0
P1: Naruto
P2: Jiraiya
moves:
  - P1 buys Danzo
  - P1 ends the turn

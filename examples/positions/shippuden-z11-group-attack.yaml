format: 1
game: shippuden
title: Z11. Nagato's Group Attack
notes: >-
  P2 has one Archenemy in hand and two in the discard pile, and so discards 4. The one in the deck does not count.
  P1 has none, and discards 1.
archenemy: none
level: 2
nextArchenemies: [Nagato, Itachi, Sasuke, Tobi]
P1:
  character: Naruto
  deck: [Punch x5]
P2:
  character: Jiraiya
  hand: [Orochimaru, Punch x4]
  deck: [Hidan]
  discard: [Sasori, Deidara]
moves:
  - P1 ends the turn
  - P2 chooses Punch
  - P2 chooses Punch
  - P2 chooses Punch
  - P2 chooses Punch
  - P1 chooses Punch

format: 1
game: mythos
title: X6. Static effects read core Power
notes: >-
  Sasuke is 4, Kakashi 2 and Itachi 7, so P2 wins by 7 to 6. The Mission reads Sasuke's core 4, whatever else
  changes his Power.
round: 1
missions: [1-M09 Protect the Leader]
P1:
  D: [1-013 Sasuke, 1-015 Kakashi]
P2:
  D: [1-128 Itachi]
moves:
  - P1 passes
  - P2 passes

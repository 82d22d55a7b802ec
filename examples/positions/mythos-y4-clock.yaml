format: 1
game: mythos
title: Y4. A chess clock runs out
notes: >-
  P1 must pass, and that pass takes no Edge. P2 keeps playing.
round: 1
turn: P1
edge: P2
missions: [2-M10 Sabotage]
P1:
  chakra: 5
P2:
  chakra: 5
  hand: [1-009 Naruto, 1-086 Zabuza]
moves:
  - P1 runs out of time
  - P2 plays Naruto at D
  - P2 plays Zabuza at D

format: 1
game: mythos
title: X5. Who wins a Mission
notes: >-
  P1 holds the Edge, but P2 passes first and takes it. P2 then wins D by 5 to 4 and the tie at C. A lone hidden card
  wins nothing at B, and one with a token wins A.
round: 4
turn: P2
edge: P1
missions: [2-M10 Sabotage, 2-M10 Sabotage, 1-M07 I Have to Go, 2-M09 Behind Enemy Lines]
P1:
  D: [1-013 Sasuke]
  C: [1-009 Naruto]
  B: [hidden 1-038 Rock Lee]
  A:
    - card: hidden 1-086 Zabuza
      tokens: 1
P2:
  D: [1-086 Zabuza]
  C: [1-009 Naruto]
moves:
  - P2 passes
  - P1 passes

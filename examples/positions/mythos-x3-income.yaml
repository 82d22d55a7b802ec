format: 1
game: mythos
title: X3. What gives Chakra
notes: >-
  A stack of three gives 1, its Attachment 0 and a hidden card 1, so P1 gains 5 + 2 = 7.
  Five hidden cards give P2 10.
round: 1
missions: [2-M09 Behind Enemy Lines]
P1:
  D:
    - card: 1-108 Naruto
      under: [1-010 Naruto, 1-009 Naruto]
      attachments: [2-091 Headband]
    - hidden 1-086 Zabuza
P2:
  D: [2x hidden 1-009 Naruto, 2x hidden 1-005 Shizune, hidden 1-086 Zabuza]
moves:
  - P1 passes
  - P2 passes

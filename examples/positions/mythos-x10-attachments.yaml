format: 1
game: mythos
title: X10. Attachments
notes: >-
  The Headband takes Rock Lee from 3 to 5. A second one discards the first. When Zabuza hides him, the second goes too.
round: 1
missions: [2-M10 Sabotage]
P1:
  chakra: 2
  D: [1-038 Rock Lee]
  hand: [2x 2-091 Headband]
P2:
  chakra: 6
  hand: [1-009 Naruto, 1-087 Zabuza]
moves:
  - P1 plays Headband onto Rock Lee
  - P2 plays Naruto hidden at D
  - P1 plays Headband onto Rock Lee
  - P2 plays Zabuza at D
  - P2 chooses Rock Lee

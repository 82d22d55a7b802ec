format: 1
game: shippuden
title: Z3. The same hand, Kakashi before Danzo
notes: >-
  Dark Naruto counts three filled points, and a later play does not revise that: 7 Power, 4 Chakra.
lineUp: [Dark Naruto]
archenemy: Nagato
P1:
  character: Naruto
  hand: [Punch x2, Danzo, Kakashi, Vulnerability]
  deck: [Punch x5, Vulnerability x2]
P2:
  character: Jiraiya
  hand: [Punch x5]
moves:
  - P1 plays Punch into a Starter point
  - P1 plays Punch
  - P1 plays Kakashi into an Ally point
  - P1 chooses option 2
  - P1 borrows Dark Naruto
  - P1 plays Danzo into an Enemy point
  - P2 chooses Punch

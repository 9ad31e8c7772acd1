# Model-written before the chat’s engine and vocabulary. The format is in ../phrases.ts.
members: [{ name: Zoë }, { name: Marcus }, { name: Ollie }, { name: Dad, approver: true }]
chores:
  Empty dishwasher: Zoë
  Walk Biscuit: Zoë
  Piano practice: Zoë
  Tidy bedroom: Zoë
  Water the plants: Zoë
  Mow the lawn: Marcus
  Fold laundry: Marcus
  Recycling: Marcus
  Set the table: Marcus
  Homework: Ollie
  Make bed: Ollie
  Clean hamster cage: Ollie
  Sweep the porch: Ollie
groups:
  - member: Zoë
    says:
      dishwasher's emptied: claim Empty dishwasher
      i unloaded the dishwasher: claim Empty dishwasher
      Just got back from walking Biscuit: claim Walk Biscuit
      biscuit has had his walk: claim Walk Biscuit
      took biscuit for a walk 🐕: claim Walk Biscuit
      practised piano for 30 mins: claim Piano practice
      piano ✅: claim Piano practice
      my room is tidy now: claim Tidy bedroom
      tidyed my bedroom: claim Tidy bedroom
      plants have been watered: claim Water the plants
      gave the plants some water: claim Water the plants
      ok so I did the dishwasher and the plants: claim Empty dishwasher; claim Water the plants
      walked biscuit, will do piano after tea: claim Walk Biscuit
      Finally finished my piano practise!!: claim Piano practice
      all done with the dishwaser: claim Empty dishwasher
      can you mark the plants as done: claim Water the plants
      i'll do marcus's laundry: takeover Fold laundry
      let me cover the recycling for marcus: takeover Recycling
      I can take the table off Marcus tonight: takeover Set the table
      taking over ollies porch: takeover Sweep the porch
      need to focus for 45 mins: focus
      do not disturb until 5pm: focus
      i'm at camp till sunday: request_pause Zoë
      about to walk biscuit: ''
      biscuit ate my sock: ''
      the dishwasher is still running: ''
      dishwasher finished its cycle: ''
      piano is so boring: ''
      nearly finished tidying my bedroom: ''
      i watered the plants last week: ''
      do i have to do piano today: ''
      marcus walked biscuit: ''
      dad said the dishwasher was done: ''
      if i tidy my room can i go out: ''
      wish the dishwasher emptied itself: ''
      I did NOT walk biscuit: ''
      emptied the top rack of the dishwasher: ''
      yeah right like i tidied my room: ''
      the plants look dead: ''
      i should have watered the plants: ''
      marcus can you walk biscuit: ''
      walking biscuit now: ''
      i'm not doing marcus's laundry: ''
      maybe i'll take the recycling for marcus: ''
      i loaded the dishwasher: ''
      bought biscuit a new lead: ''
  - member: Marcus
    says:
      lawn mowed: claim Mow the lawn
      cut the grass: claim Mow the lawn
      Laundry's all folded 👕: claim Fold laundry
      i folded the clothes: claim Fold laundry
      put the recycling out: claim Recycling
      recyling sorted: claim Recycling
      table is set: claim Set the table
      laid the table for dinner: claim Set the table
      did lawn + laundry: claim Mow the lawn; claim Fold laundry
      "didn't get to the lawn but the recycling is done": claim Recycling
      thats the mowing done: claim Mow the lawn
      Hey, I've already taken care of the recycling: claim Recycling
      ill walk biscuit for zoe: takeover Walk Biscuit
      gonna take over zoë's dishwasher: takeover Empty dishwasher
      set the table please ollie: ''
      too wet to mow the lawn: ''
      lawn done?: ''
      started folding the laundry: ''
      half the laundry is folded: ''
      who did the recycling: ''
      the recycling gets collected on tuesday: ''
      i always set the table: ''
      I'm so done with laundry: ''
      left my keys on the table: ''
      ill have the lawn done by six: ''
      tried to mow the lawn but the mower broke: ''
      recycling needs to be done: ''
      approve zoe's piano: ''
      i think the laundry is done: ''
  - member: Ollie
    says:
      i dun my homework: claim Homework
      hw done: claim Homework
      i made my bed!!!: claim Make bed
      bed made: claim Make bed
      cleaned out the hamster: claim Clean hamster cage
      hamsters cage is clean: claim Clean hamster cage
      i sweeped the porch: claim Sweep the porch
      swept porch and made bed and did homework: claim Sweep the porch; claim Make bed; claim Homework
      finnished my homwork: claim Homework
      going to bed: ''
      im in bed: ''
      no homework today: ''
      the hamster got out: ''
      the hamster is out of the cage: ''
      did most of my homework: ''
      homework done lol jk: ''
      "you said \"make your bed\"": ''
      i lost my homework: ''
      made my bed yesterday: ''
      cant focus today: ''
  - member: Zoë
    given: [claim Piano practice, claim Walk Biscuit]
    says:
      undo piano: undo Piano practice
      oops i didnt mean to claim biscuit, take it back: undo Walk Biscuit
      please cancel my piano claim: undo Piano practice
      unclaim the walk: undo Walk Biscuit
      how do i undo: ''
      dont undo the piano: ''
  - member: Marcus
    given: [takeover Walk Biscuit Marcus]
    says:
      walked the dog for zoe: claim Walk Biscuit
      biscuit walked: claim Walk Biscuit
      hand biscuit back to zoe: hand_back Walk Biscuit
      zoe can have the walk back: hand_back Walk Biscuit
      might have to give biscuit back: ''
  - member: Zoë
    given: [takeover Walk Biscuit Marcus]
    says:
      in return i'll do the recycling: exchange Recycling
      ill swap and take marcus's lawn: exchange Mow the lawn
  - member: Dad
    given: [claim Piano practice, claim Mow the lawn, claim Make bed]
    says:
      approve everything: approve Piano practice; approve Mow the lawn; approve Make bed
      all approved, well done everyone: approve Piano practice; approve Mow the lawn; approve Make bed
      lawn looks great, approved: approve Mow the lawn
      approve zoe: approve Piano practice
      ok the piano: approve Piano practice
      aprove ollie's bed please: approve Make bed
      yes to the lawn: approve Mow the lawn
      approve the lawn and the bed: approve Mow the lawn; approve Make bed
      approve piano but reject the bed: approve Piano practice; disapprove Make bed
      send the lawn back, he missed the edges: disapprove Mow the lawn
      "reject ollie's bed - duvet is on the floor": disapprove Make bed
      the lawn needs redoing: disapprove Mow the lawn
      deny piano: disapprove Piano practice
      I'll approve the lawn once I've seen it: ''
      should i approve the piano: ''
      hold off on approving the bed: ''
      not sure about the lawn: ''
      mum approved the piano I think: ''
      i heard the piano: ''
  - member: Dad
    says:
      skip the lawn this week, it's raining: skip Mow the lawn
      let's skip piano today: skip Piano practice
      no need to do the recycling this week: skip Recycling
      marcus is away until wednesday: pause Marcus
      pause ollie for 3 days: pause Ollie
      zoe's off sick today: pause Zoë
      Marcus is on holiday till the 10th: pause Marcus
      i'm out of town through friday: pause Dad
      focus 1h: focus
      don't skip the lawn: ''
      ollie skipped his homework again: ''
      is marcus away: ''
      zoe might be away next week: ''
      marcus was away last weekend: ''
      ollie is sick of homework: ''
      we could skip piano: ''
  - member: Dad
    given: [pause Marcus]
    says:
      marcus is back: resume Marcus
      unpause marcus: resume Marcus
      marcus is back on friday i hope: ''
      when is marcus back: ''
---
members: [{ name: Priya, approver: true }, { name: Jonas }, { name: Mei Lin }, { name: Will }]
chores:
  Müll: Jonas
  Hoover stairs: Jonas
  Mop kitchen floor: Jonas
  Grocery shopping: Jonas
  Brush Teeth AM: Mei Lin
  Brush Teeth PM: Mei Lin
  Pack school bag: Mei Lin
  Read for 20 minutes: Mei Lin
  Scoop litter box: Will
  Cook dinner: Will
  Wipe counters: Will
  Take out trash: Will
  Pay rent: Priya
  Descale the kettle: Priya
groups:
  - member: Jonas
    says:
      müll done: claim Müll
      took out the mull: claim Müll
      vacuumed the stairs: claim Hoover stairs
      stairs hoovered 💪: claim Hoover stairs
      kitchen floor's mopped: claim Mop kitchen floor
      done the mopping: claim Mop kitchen floor
      got the groceries: claim Grocery shopping
      did the food shop this morning: claim Grocery shopping
      "Done: stairs, floor": claim Hoover stairs; claim Mop kitchen floor
      i'll cook dinner for will tonight: takeover Cook dinner
      happy to take will's trash: takeover Take out trash
      fell down the stairs lol: ''
      the kitchen floor is disgusting: ''
      will did the shopping: ''
      will mop the floor later: ''
      off to do the shopping: ''
      we're out of groceries: ''
      the hoover is broken: ''
      once the stairs are done i'll relax: ''
      stairs done, said no one ever: ''
      dinner was lovely will: ''
  - member: Mei Lin
    says:
      brushed teeth am: claim Brush Teeth AM
      brushed my teeth this morning: claim Brush Teeth AM
      morning teeth done: claim Brush Teeth AM
      my bag is packed: claim Pack school bag
      packed my backpack for tomorrow: claim Pack school bag
      did my reading: claim Read for 20 minutes
      i read for 20 minutes: claim Read for 20 minutes
      i read for 5 minutes: ''
      my tooth fell out: ''
      where is my school bag: ''
      i need to pack my bag: ''
      i love reading: ''
  - member: Will
    says:
      scooped the litter: claim Scoop litter box
      cleaned the litter tray: claim Scoop litter box
      dinner is cooked: claim Cook dinner
      made dinner: claim Cook dinner
      wiped down the countertops: claim Wipe counters
      garbage is out: claim Take out trash
      trash taken out n counters wiped: claim Take out trash; claim Wipe counters
      just took the rubbish out, it stank: claim Take out trash
      away for a week: request_pause Will
      what's for dinner: ''
      ate dinner: ''
      the trash is full: ''
      that movie was trash: ''
      counters are never clean: ''
      was going to scoop the litter: ''
      remind me to take out the trash: ''
      somebody wiped the counters: ''
  - member: Priya
    says:
      rent paid: claim Pay rent
      descaled the kettle earlier: claim Descale the kettle
      rent is due soon: ''
      put the kettle on: ''
      jonas has done the stairs apparently: ''

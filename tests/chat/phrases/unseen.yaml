# Model-written without sight of the vocabulary; docs/chat.md says how it was scored. The format is in ../phrases.ts.
members:
- name: Mum
  approver: true
- name: Isla
- name: Alfie
chores:
  Empty the dishwasher: Isla
  Feed the rabbit: Isla
  Piano practice: Isla
  Hoover the stairs: Alfie
  Wheelie bins: Alfie
  Walk Biscuit: Alfie
groups:
- member: Isla
  given: []
  says:
    emptied the dishwasher: claim Empty the dishwasher
    dishwasher done x: claim Empty the dishwasher
    ive unloaded the dishwaser: claim Empty the dishwasher
    dishwasher's empty 👍: claim Empty the dishwasher
    fed the bunny 🐰: claim Feed the rabbit
    rabbit has been fed: claim Feed the rabbit
    just fed the rabbit he was starving: claim Feed the rabbit
    did my piano: claim Piano practice
    practised piano for 20 mins: claim Piano practice
    finished piano practise: claim Piano practice
    piano and rabbit done: claim Feed the rabbit; claim Piano practice
    fed the rabbit but not done piano yet: claim Feed the rabbit
    i'll walk biscuit for alfie: takeover Walk Biscuit
    ill take alfies dog walk: takeover Walk Biscuit
    taking over the bins from Alfie: takeover Wheelie bins
    focus for 1h: focus
    do not disturb for 45 mins: focus
    away till friday: request_pause Isla
    pause my chores until thursday please: request_pause Isla
    havent fed the rabbit: ''
    gonna do piano after tea: ''
    is the dishwasher done: ''
    the rabbit is so cute today: ''
    half emptied the dishwasher: ''
    alfie says he did the bins: ''
    wish the dishwasher emptied itself: ''
    my piano teacher is ill: ''
    tell alfie to walk biscuit: ''
    if i do piano can i go out: ''
    about to feed the rabbit: ''
    dishwasher is still running: ''
    hiya dishwasher is emptied: claim Empty the dishwasher
    did dishwasher fed rabbit: claim Empty the dishwasher; claim Feed the rabbit
    rabbit needs feeding: ''
    no time for piano today: ''
    was going to empty the dishwasher but its still hot: ''
    mum fed the rabbit yesterday: ''
- member: Alfie
  given: []
  says:
    hoovered the stairs: claim Hoover the stairs
    stairs r done: claim Hoover the stairs
    vacuumed stairs: claim Hoover the stairs
    bins are out: claim Wheelie bins
    put the wheelie bins out its freezing: claim Wheelie bins
    took biscuit for a walk: claim Walk Biscuit
    walked biscut 🐕: claim Walk Biscuit
    done the bins n walked biscuit: claim Walk Biscuit; claim Wheelie bins
    biscuit ate my sock: ''
    cant find the hoover: ''
    ill do the bins later: ''
    did i do the stairs?: ''
    i hoovered the stairs last week: ''
    bins done? lol no: ''
    nearly finished the stairs: ''
    just got back from walking biscuit: claim Walk Biscuit
    ive hooverd the stairs: claim Hoover the stairs
    I'll take Isla's rabbit today: takeover Feed the rabbit
    focus for an hour pls: focus
    taking biscuit out in 5: ''
    which bins is it this week: ''
    isla reckons she did piano: ''
    the bins blew over: ''
- member: Alfie
  given:
  - claim Wheelie bins
  says:
    undo the bins: undo Wheelie bins
    oops undo bins i havent done them: undo Wheelie bins
    unclaim wheelie bins: undo Wheelie bins
    has mum approved the bins: ''
    approve my bins: ''
- member: Mum
  given:
  - claim Empty the dishwasher
  - claim Hoover the stairs
  says:
    approve Isla's dishwasher: approve Empty the dishwasher
    Dishwasher approved, thanks love: approve Empty the dishwasher
    approve the stairs: approve Hoover the stairs
    approve all: approve Empty the dishwasher; approve Hoover the stairs
    Approve both 👍: approve Empty the dishwasher; approve Hoover the stairs
    reject the stairs, still covered in fluff: disapprove Hoover the stairs
    Alfie's hoovering is not approved, he missed the top: disapprove Hoover the stairs
    skip piano today: skip Piano practice
    pause Isla until Friday: pause Isla
    I'll check the stairs when I'm home: ''
    don't approve the dishwasher yet: ''
    should I approve the stairs: ''
    we might skip piano on Thursday: ''
- member: Isla
  given:
  - takeover Wheelie bins Isla
  says:
    give the bins back to alfie: hand_back Wheelie bins
    hand back bins sorry: hand_back Wheelie bins
    did alfies bins: claim Wheelie bins
    how do i hand back the bins: ''
- member: Mum
  given:
  - claim Feed the rabbit
  says:
    yep approve that: approve Feed the rabbit
    rabbit ok, approved x: approve Feed the rabbit
    Reject rabbit, her bowl is empty: disapprove Feed the rabbit
    skip Biscuit's walk today, he's at the vet: skip Walk Biscuit
    Isla says she fed the rabbit: ''
    what happens if I reject it: ''
- member: Isla
  given:
  - takeover Empty the dishwasher Alfie
  says:
    i'll take alfie's hoovering in exchange: exchange Hoover the stairs
---
members:
- name: Dad
  approver: true
- name: Mom
  approver: true
- name: Tyler
- name: Maddie
chores:
  Take out the trash: Tyler
  Mow the lawn: Tyler
  Scoop the litter box: Tyler
  Fold laundry: Maddie
  Set the table: Maddie
  Make bed: Maddie
groups:
- member: Tyler
  given: []
  says:
    took out the trash: claim Take out the trash
    trash is out: claim Take out the trash
    took the garbage out: claim Take out the trash
    yo trash done: claim Take out the trash
    mowed the lawn: claim Mow the lawn
    cut the grass: claim Mow the lawn
    finally finished mowing 😅: claim Mow the lawn
    scooped the litter: claim Scoop the litter box
    litter box done 🤢: claim Scoop the litter box
    cleaned the litterbox: claim Scoop the litter box
    mowed and took out the trash: claim Mow the lawn; claim Take out the trash
    trash done, gonna mow later: claim Take out the trash
    I'll take Maddie's laundry: takeover Fold laundry
    ill cover the laundry for maddie: takeover Fold laundry
    focus 2 hours: focus
    studying, no reminders for 90 minutes: focus
    im out of town until sunday: request_pause Tyler
    didnt take out the trash: ''
    mower is out of gas: ''
    do i have to mow the lawn: ''
    the litter box stinks: ''
    mowing the lawn tomorrow: ''
    mowed half the lawn: ''
    maddie should do the trash: ''
    i would have mowed but it rained: ''
    who took out the trash: ''
    that movie was trash: ''
    forgot to scoop the litter: ''
    lawns mowed bro: claim Mow the lawn
    did litter and trash: claim Scoop the litter box; claim Take out the trash
    I'll take over setting the table: takeover Set the table
    trash truck woke me up: ''
    once i mow can i have the car: ''
    litter box isnt done: ''
    almost done mowing: ''
- member: Maddie
  given: []
  says:
    folded the laundry: claim Fold laundry
    laundry all folded!!: claim Fold laundry
    i foldid the laundry: claim Fold laundry
    table is set: claim Set the table
    I set the table for dinner 🍽️: claim Set the table
    made my bed: claim Make bed
    bed made ✅: claim Make bed
    made my bed, folded laundry and set the table: claim Fold laundry; claim Make bed; claim Set the table
    didnt fold laundry but i made my bed: claim Make bed
    i'll do tylers litter box for him: takeover Scoop the litter box
    going to bed: ''
    my homework is on the table: ''
    started folding the laundry: ''
    i need to make my bed: ''
    Tyler said he mowed: ''
    how many points is laundry: ''
    can tyler set the table tonight?: ''
    skip laundry today: ''
- member: Maddie
  given:
  - claim Make bed
  says:
    undo make bed: undo Make bed
    take back my bed claim: undo Make bed
    undo the bed, my mistake: undo Make bed
    dont undo the bed: ''
- member: Dad
  given:
  - claim Mow the lawn
  says:
    approved: approve Mow the lawn
    Lawn looks great, approved: approve Mow the lawn
    approve tylers mowing: approve Mow the lawn
    aprove lawn: approve Mow the lawn
    Reject the lawn, he missed the back yard: disapprove Mow the lawn
    deny mowing - edges not done: disapprove Mow the lawn
    Skip the laundry today: skip Fold laundry
    skip maddie's laundry: skip Fold laundry
    Pause Maddie's chores until Thursday, she's sick: pause Maddie
    Did Tyler really mow the lawn?: ''
    I'll approve it if the edges are done: ''
    Haven't looked at the lawn yet: ''
    Maddie go make your bed: ''
    don't skip the trash: ''
- member: Maddie
  given:
  - takeover Take out the trash Maddie
  says:
    giving the trash back to tyler: hand_back Take out the trash
    cant do the trash after all, hand it back: hand_back Take out the trash
    i might give the trash back: ''
- member: Tyler
  given:
  - claim Take out the trash
  says:
    undo trash: undo Take out the trash
    my bad undo the trash claim: undo Take out the trash
    can you undo a claim after its approved: ''
- member: Mom
  given:
  - claim Fold laundry
  - claim Take out the trash
  says:
    Approve Maddie's laundry ❤️: approve Fold laundry
    approve laundry and trash: approve Fold laundry; approve Take out the trash
    ok approve them all: approve Fold laundry; approve Take out the trash
    Reject Tyler's trash, kitchen can is still full: disapprove Take out the trash
    It's pouring, skip the lawn today: skip Mow the lawn
    Hold off on approving the laundry: ''
    Dad will check the trash: ''
    We need laundry detergent: ''
    Tyler needs to mow before dark: ''
- member: Tyler
  given:
  - takeover Take out the trash Maddie
  says:
    ill set the table for maddie in return: exchange Set the table
---
members:
- name: Priya
  approver: true
- name: Tom
- name: Siobhan
- name: Kwame
chores:
  Washing up: Tom
  Recycling: Tom
  Mop kitchen floor: Tom
  Clean the bathroom: Siobhan
  Water the plants: Siobhan
  Descale kettle: Kwame
  Buy loo roll: Kwame
  Wipe the hob: Priya
groups:
- member: Tom
  given: []
  says:
    done the washing up: claim Washing up
    washed up: claim Washing up
    did the dishes: claim Washing up
    recycling's out: claim Recycling
    sorted the recyling mate: claim Recycling
    Recycling ✅: claim Recycling
    mopped the kitchen: claim Mop kitchen floor
    floor's mopped, careful it's wet: claim Mop kitchen floor
    washing up + recycling done: claim Recycling; claim Washing up
    washing up done, mopping tomorrow: claim Washing up
    I'll take over the plants from Siobhan: takeover Water the plants
    focus mode for 3 hours: focus
    we're out of washing up liquid: ''
    when is recycling collected: ''
    not mopped yet sorry: ''
    apparently Kwame descaled the kettle: ''
    someone needs to clean the bathroom: ''
    will wash up after the match: ''
    did most of the washing up: ''
    thought I'd done the recycling but no: ''
    gave the kitchen floor a mop: claim Mop kitchen floor
    away til weds, work trip: request_pause Tom
    I'll do the kettle for Kwame: takeover Descale kettle
    where's the mop: ''
    should really do the recycling: ''
    did I already claim the washing up: ''
    Siobhan's away till Friday I think: ''
- member: Siobhan
  given: []
  says:
    bathroom's clean ✨: claim Clean the bathroom
    scrubbed the bathroom: claim Clean the bathroom
    Just cleaned the bathrom, took ages: claim Clean the bathroom
    plants watered: claim Water the plants
    watered all the plants 🌱: claim Water the plants
    Cleaned the bathroom & watered the plants: claim Clean the bathroom; claim Water the plants
    I'll cover Kwame's loo roll: takeover Buy loo roll
    I'm away until the 8th: request_pause Siobhan
    on holiday till next monday: request_pause Siobhan
    bathroom's free: ''
    the plants look sad: ''
    might be away next weekend: ''
    has anyone watered the plants: ''
    hoping to get the bathroom done tonight: ''
    Tom do the washing up please: ''
- member: Kwame
  given: []
  says:
    descaled the kettle: claim Descale kettle
    kettle sorted: claim Descale kettle
    bought loo roll: claim Buy loo roll
    got the loo roll 🧻: claim Buy loo roll
    ill take toms washing up tonight: takeover Washing up
    focus until 1pm: focus
    kettle's on: ''
    we need loo roll: ''
    shop had no loo roll: ''
    can't focus today: ''
    what if I took Tom's recycling: ''
- member: Kwame
  given:
  - claim Descale kettle
  says:
    undo kettle: undo Descale kettle
    sorry kettle was a mistake, undo: undo Descale kettle
- member: Priya
  given:
  - claim Washing up
  - claim Clean the bathroom
  says:
    approve Tom's washing up: approve Washing up
    bathroom approved, spotless: approve Clean the bathroom
    approve everything: approve Washing up; approve Clean the bathroom
    rejecting the washing up, mugs are still dirty: disapprove Washing up
    approve bathroom, reject washing up as the pans are greasy: approve Clean the bathroom; disapprove Washing up
    wiped down the hob: claim Wipe the hob
    hob done: claim Wipe the hob
    let's skip the kettle today: skip Descale kettle
    pause Kwame till Saturday: pause Kwame
    anything to approve?: ''
    not sure about the bathroom yet: ''
    the hob is broken again: ''
- member: Tom
  given:
  - takeover Water the plants Tom
  says:
    handing the plants back to Siobhan: hand_back Water the plants
    watered Siobhan's plants: claim Water the plants
- member: Kwame
  given:
  - takeover Recycling Kwame
  says:
    hand back recycling, something came up: hand_back Recycling
    took the recycling out: claim Recycling
    recycling is overflowing: ''
    not giving the recycling back don't worry: ''
- member: Priya
  given: []
  says:
    I'm away until Thursday: pause Priya
    focus for 2h, on a deadline: focus
    I'll wipe the hob after dinner: ''
    maybe we skip the mopping: ''
    was away last weekend: ''
- member: Tom
  given:
  - takeover Recycling Siobhan
  says:
    In exchange I'll do Siobhan's bathroom: exchange Clean the bathroom
---
members:
- name: Grandma
  approver: true
- name: Mateo
- name: Lucy
- name: Jin
chores:
  Sweep the porch: Mateo
  Collect eggs: Mateo
  Math homework: Mateo
  Tidy playroom: Lucy
  Pack lunches: Lucy
  Get the mail: Jin
  Cook dinner: Jin
groups:
- member: Mateo
  given: []
  says:
    swept the porch: claim Sweep the porch
    porch is swept grandma: claim Sweep the porch
    done sweeping: claim Sweep the porch
    collected the eggs 🥚: claim Collect eggs
    got the eggs there were 6: claim Collect eggs
    finished my math: claim Math homework
    homwork done: claim Math homework
    I DID MY MATH HOMEWORK: claim Math homework
    eggs and porch both done: claim Collect eggs; claim Sweep the porch
    eggs collected, still need to sweep: claim Collect eggs
    i'll get the mail for jin: takeover Get the mail
    focus for 30 min: focus
    i had eggs for breakfast: ''
    math is so hard: ''
    working on my homework now: ''
    theres a package on the porch: ''
    does sweeping count if i did half: ''
    i never collected the eggs: ''
    remind me to sweep at 5: ''
- member: Lucy
  given: []
  says:
    i tidied the playroom: claim Tidy playroom
    playroom all tidy 😊: claim Tidy playroom
    cleaned up the play room: claim Tidy playroom
    lunches are packed: claim Pack lunches
    packed the lunchs: claim Pack lunches
    packed lunches then tidied the playroom: claim Pack lunches; claim Tidy playroom
    let me take over mateos eggs: takeover Collect eggs
    i dont want to tidy the playroom: ''
    whats for dinner: ''
    lunch was yummy: ''
    mateo told me he swept: ''
    i wish the playroom was tidy: ''
    ill pack lunches in a bit: ''
- member: Jin
  given: []
  says:
    got the mail: claim Get the mail
    brought the mail in, just bills: claim Get the mail
    cooked dinner: claim Cook dinner
    made dinner 🍝: claim Cook dinner
    please pause me for 3 days: request_pause Jin
    mail hasn't come yet: ''
    planning to cook dinner at six: ''
    I cooked dinner on Saturday: ''
    is Lucy away till Friday: ''
    Got the mail and cooked dinner: claim Cook dinner; claim Get the mail
    I'll take the playroom off Lucy: takeover Tidy playroom
    dinner smells great: ''
    has Mateo done his homework: ''
    only packed one of the lunches: ''
- member: Lucy
  given:
  - claim Tidy playroom
  - claim Pack lunches
  says:
    undo lunches: undo Pack lunches
    cancel my lunches claim: undo Pack lunches
    whoops undo the playroom: undo Tidy playroom
- member: Grandma
  given:
  - claim Sweep the porch
  - claim Pack lunches
  says:
    I approve Mateo's porch. Well done dear.: approve Sweep the porch
    Please approve the lunches: approve Pack lunches
    Porch not approved, there are leaves everywhere: disapprove Sweep the porch
    Disapprove the porch, steps were missed: disapprove Sweep the porch
    Skip cooking dinner tonight, we are eating out: skip Cook dinner
    Pause Lucy for a week: pause Lucy
    I will look at the porch later: ''
    Lucy, tidy the playroom please: ''
    Jin may be away in April: ''
- member: Mateo
  given:
  - takeover Get the mail Mateo
  says:
    hand the mail back to jin: hand_back Get the mail
- member: Grandma
  given:
  - claim Collect eggs
  says:
    Eggs approved, thank you: approve Collect eggs
    No need to sweep the porch today, skip it: skip Sweep the porch
    The hens are laying lovely eggs: ''
    Were the eggs collected: ''
    If Mateo finishes his math I will approve it: ''
- member: Lucy
  given:
  - takeover Pack lunches Mateo
  says:
    ill take mateos eggs as a swap: exchange Collect eggs

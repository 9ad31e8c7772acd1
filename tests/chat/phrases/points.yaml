# Points and rewards. Model-written, and used to tune the vocabulary. The format is in ../phrases.ts.
household: { pocket_money: { rate: 0.1, currency: GBP } }
members: [{ name: Ana, points: 60 }, { name: Ben, points: 30 }, { name: Pat, approver: true }]
chores:
  Wash the dishes: Ana
  Take out the bins: Ben
  Bake a cake: Ana
rewards:
  - { name: Film night, cost: 20 }
  - { name: Ice cream, cost: 5 }
  - { name: 30 minutes of screen time, cost: 10 }
  - { name: Stay up late, cost: 15 }
  - { name: Sticker, cost: 1, auto_approve: true }
  - { name: New bike, cost: 500 }
  - { name: Cake, cost: 8 }
bonuses: [{ name: Kindness, points: 3 }, { name: Good school report, points: 10 }]
penalties: [{ name: Slammed door, points: 2 }, { name: Swearing, points: 4 }]
groups:
  - member: Ana
    says:
      "redeem film night": redeem Film night
      "can i have film night": redeem Film night
      "Can I get a movie night please?": redeem Film night
      "mum can i have film night": redeem Film night
      "i'd like film night please": redeem Film night
      "i want to spend my points on film night": redeem Film night
      "use 20 points for film night": redeem Film night
      "cash in my points for film night": redeem Film night
      "buy film night": redeem Film night
      "film night please": redeem Film night
      "flim night pls": redeem Film night
      "claim film night": redeem Film night
      "request film night": redeem Film night
      "could we have a film night on friday": redeem Film night
      "ask for film night": redeem Film night
      "i want to redeem the film night reward": redeem Film night
      "swap my points for a film night": redeem Film night
      "please may i have film night 🙏": redeem Film night
      "can i have an ice cream": redeem Ice cream
      "can i buy icecream with my points": redeem Ice cream
      "get me an ice cream": redeem Ice cream
      "i'll have the ice cream please": redeem Ice cream
      "spend 5 points on ice cream": redeem Ice cream
      "redeem: ice cream": redeem Ice cream
      "i choose ice cream": redeem Ice cream
      "ice cream with my points please": redeem Ice cream
      "gimme ice cream": redeem Ice cream
      "redeem screen time": redeem 30 minutes of screen time
      "can i have 30 mins screen time": redeem 30 minutes of screen time
      "can i have some screen time": redeem 30 minutes of screen time
      "buy 30 minutes of screen time": redeem 30 minutes of screen time
      "can i stay up late tonight?": redeem Stay up late
      "redeem stay up late": redeem Stay up late
      "i want to use my points to stay up late": redeem Stay up late
      "redeem film night and ice cream": redeem Film night; redeem Ice cream
      "can i have film night and a sticker": ''
      "i'll get a sticker with my money": ''
      "i'm going to spend my points on a sticker": ''
      "redeem 2 stickers": ''
      "redeem a sticker": redeem Sticker; reward Sticker
      "spend my points on a sticker": redeem Sticker; reward Sticker
      "save for the new bike": save New bike
      "i'm saving up for a bike": save New bike
      "i want to save for the bike": save New bike
      "saving for new bike": save New bike
      "put my points towards the bike": save New bike
      "set my goal to new bike": save New bike
      "im gonna save up for a new bike": save New bike
      "baked the cake": claim Bake a cake
      "cake done": claim Bake a cake
      "film night was great": ''
      "I wish I had 50 points": ''
      "i love ice cream": ''
      "had an ice cream": ''
      "i want ice cream": ''
      "ben got film night": ''
      "can ben have film night": ''
      "i don't want film night": ''
      "don't redeem film night": ''
      "should i redeem film night": ''
      "how much is film night": ''
      "can i afford the bike": ''
      "redeem film night?": ''
      "maybe i'll redeem film night": ''
      "redeem film night if i have enough": ''
      "redeem film night jk": ''
      "redeem film night, no wait": ''
      "ben said redeem film night": ''
      "when is film night": ''
      "film night": ''
      "ice cream 🍦": ''
      "we're out of ice cream": ''
      "i bought ice cream": ''
      "can i have a sticker": ''
      "sticker please": ''
      "claim cake": ''
      "can i have 60 minutes of screen time": ''
      "can i have more time": ''
      "can i have a night off": ''
      "my bike is broken": ''
      "i stayed up late": ''
      "stay up late": ''
      "thanks for film night": ''
      "no ice cream for me": ''
      "i'm not saving for the bike": ''
      "ben is saving for a bike": ''
      "save me some ice cream": ''
      "give me 5 points": ''
      "give ben 5 points": ''
      "take 10 points off ben": ''
      "+5 ana": ''
      "give me the kindness bonus": ''
      "pay out my pocket money": ''
      "grant me film night": ''
      "redeem film night for ben": ''
      "spend 5 points on film night": ''
      "i have 60 points": ''
      "i need 440 more points for the bike": ''
      "one day i'll get the new bike": ''
      "can i have ice cream or film night": ''
      "buy ice cream when you go out": ''
      "cancel film night": ''
  - member: Ana
    given: [redeem Film night Ana]
    says:
      "cancel film night": withdraw Film night
      "withdraw my request": withdraw Film night
      "i don't want film night anymore": withdraw Film night
      "cancel my film night request": withdraw Film night
      "never mind film night": withdraw Film night
      "changed my mind about the movie night": withdraw Film night
      "forget about film night": withdraw Film night
      "undo film night": withdraw Film night
      "take back my reward request": withdraw Film night
      "approve film night": ''
      "approve all": ''
      "yes": ''
      "don't cancel film night": ''
      "is film night cancelled?": ''
      "can i have film night": ''
      "did mum approve film night": ''
      "cancel ice cream": ''
  - member: Pat
    given: [redeem Film night Ana]
    says:
      "approve film night": reward Film night
      "approve ana's film night": reward Film night
      "yes": reward Film night
      "approved": reward Film night
      "approve all": reward Film night
      "yes to film night": reward Film night
      "ana can have film night": reward Film night
      "ok film night": reward Film night
      "film night approved 👍": reward Film night
      "approve ana's request": reward Film night
      "approve the reward": reward Film night
      "let ana have her film night": reward Film night
      "give ana film night": reward Film night
      "allow film night": reward Film night
      "approve ana": reward Film night
      "no": refuse Film night
      "reject film night": refuse Film night
      "no film night": refuse Film night
      "no to film night": refuse Film night
      "refuse ana's request": refuse Film night
      "decline film night, it's a school night": refuse Film night
      "say no to ana's film night": refuse Film night
      "ana can't have film night": refuse Film night
      "deny the reward": refuse Film night
      "turn down film night": refuse Film night
      "denied": refuse Film night
      "ok": ''
      "thanks": ''
      "yes, ice cream": ''
      "yes i did": ''
      "film night?": ''
      "film night sounds fun": ''
      "don't approve film night": ''
      "approve film night if she tidies up": ''
      "should ana have film night": ''
      "maybe film night": ''
      "approve ben's film night": ''
      "approve all chores": ''
      "give ana her points": ''
      "ana wants film night": ''
      "approve film night tomorrow": ''
      "no idea": ''
      "approve the dishes": ''
      "no film night until your room is tidy": ''
  - member: Pat
    given: [claim Wash the dishes, redeem Film night Ana]
    says:
      "approve all": approve Wash the dishes; reward Film night
      "approve everything": approve Wash the dishes; reward Film night
      "approve the dishes and film night": approve Wash the dishes; reward Film night
      "approve dishes, approve film night": approve Wash the dishes; reward Film night
      "approve all chores": approve Wash the dishes
      "approve the dishes": approve Wash the dishes
      "give ana her points": approve Wash the dishes
      "approve all but film night": approve Wash the dishes
      "approve the dishes for 1 point": approve Wash the dishes 1
      "approve ana's dishes, 1 point": approve Wash the dishes 1
      "approve dishes but only give her 1 point": approve Wash the dishes 1
      "dishes approved, only one point": approve Wash the dishes 1
      "approve dishes with 10 pts": approve Wash the dishes 10
      "approve the dishes but no points": approve Wash the dishes 0
      "approve the dishes and give ana 3 extra points": approve Wash the dishes; adjust Ana 3
      "approve all rewards": reward Film night
      "yes": ''
      "approved": ''
      "approve ana": ''
      "approve dishes, double points": ''
      "approve the dishes for 3": ''
      "give ana 5 points for the dishes": ''
      "approve dishes, she gets 1": ''
      "approve dishes for -3 points": ''
  - member: Pat
    says:
      "give ben 5 points": adjust Ben 5
      "give ben a 5 point bonus": adjust Ben 5
      "give ben a bonus of 5 points for sharing": adjust Ben 5
      "3 point penalty for ben": adjust Ben -3
      "give ben a 3 point fine": adjust Ben -3
      "give ben 3 penalty points": ''
      "give everyone 5 points": ''
      "pay out everyone": ''
      "pay out": ''
      "set ben's points to 10": ''
      "Give Ben five points for helping gran": adjust Ben 5
      "5 points to ben": adjust Ben 5
      "5 points for ben!": adjust Ben 5
      "ben +5": adjust Ben 5
      "+5 ben": adjust Ben 5
      "+5 points for Ben for being kind": adjust Ben 5
      "add 5 points to ben": adjust Ben 5
      "award ben 5pts": adjust Ben 5
      "give 5 points to ben please": adjust Ben 5
      "can you give ben 5 points?": adjust Ben 5
      "give ben 5 extra points, he was great today": adjust Ben 5
      "give ben 5 points because he helped me carry the shopping": adjust Ben 5
      "add 5 to ben's balance": adjust Ben 5
      "well done ben, give him 5 points": adjust Ben 5
      "give ben 5 bonus points": adjust Ben 5
      "giv ben 5 pionts": adjust Ben 5
      "reward ben with 5 points": adjust Ben 5
      "take 3 points from ben": adjust Ben -3
      "take 3 points off ben for shouting": adjust Ben -3
      "ben -3": adjust Ben -3
      "-3 points ben": adjust Ben -3
      "dock ben 3 points": adjust Ben -3
      "deduct three points from Ben": adjust Ben -3
      "remove 3 pts from ben, he hit his sister": adjust Ben -3
      "take away 3 points from ben": adjust Ben -3
      "minus 3 points for ben": adjust Ben -3
      "give ben 1,5 points": adjust Ben 1.5
      "fine ben 3 points for not listening": adjust Ben -3
      "take 3 of ben's points": adjust Ben -3
      "give ana a point": adjust Ana 1
      "give ana 2.5 points": adjust Ana 2.5
      "give ana 2,50 points": adjust Ana 2.5
      "give ana twenty five points": adjust Ana 25
      "give ana and ben 2 points each": adjust Ana 2; adjust Ben 2
      "give ben the kindness bonus": apply Kindness Ben
      "kindness bonus for ben": apply Kindness Ben
      "apply kindness to ben": apply Kindness Ben
      "bonus for ben: kindness": apply Kindness Ben
      "give ben a bonus for kindness": apply Kindness Ben
      "slammed door penalty for ana": apply Slammed door Ana
      "give ana the slammed door penalty": apply Slammed door Ana
      "penalise ana for slamming the door": apply Slammed door Ana
      "apply the door penalty to ana": apply Slammed door Ana
      "grant ben ice cream": reward Ice cream
      "redeem ice cream for ben": reward Ice cream
      "give ben an ice cream for free": reward Ice cream
      "grant ice cream to ana": reward Ice cream
      "pay out ben's pocket money": pay_out Ben 30
      "pay ben his pocket money": pay_out Ben 30
      "cash out ben": pay_out Ben 30
      "pay out ben": pay_out Ben 30
      "pay out all of ben's points": pay_out Ben 30
      "pay out 20 points to ana": pay_out Ana 20
      "pay out £2 to ana": pay_out Ana 20
      "pay ana £2 pocket money": pay_out Ana 20
      "pay out 50p to ana": pay_out Ana 5
      "don't give Ben 5 points": ''
      "never give ben 5 points": ''
      "should i give ben 5 points?": ''
      "give ben 5 points?": ''
      "i'll give ben 5 points if he tidies up": ''
      "give ben 5 points if he tidies up": ''
      "give ben 5 points, if he tidies up": ''
      "give ben 5 points when he's finished": ''
      "give ben 5 points tomorrow": ''
      "give ben 5 points for every chore": ''
      "give ben 5 points for tidying if he does it": ''
      "give ben 5 points, actually 10": ''
      "give ben 5 points, no 10": ''
      "give ben 5 or 10 points": ''
      "give ben 5-10 points": ''
      "give ben 1,000 points": ''
      "give ben 5000 points lol": ''
      "give ben 5 points 🙄": ''
      "give ben 5 minutes": ''
      "give ben 5": ''
      "give ben £5": ''
      "give ben a hand": ''
      "give ben a high five": ''
      "ben has 5 points": ''
      "ben wants 5 points": ''
      "ben deserves 5 points": ''
      "ben got 5 points in the quiz": ''
      "i gave ben 5 points": ''
      "who gave ben 5 points": ''
      "ana said give ben 5 points": ''
      "ben - 5 points": ''
      "ben 5": ''
      "next time, take 5 points off ben": ''
      "take 5 points off ben, as soon as he does it again": ''
      "do that again and ben loses 5 points": ''
      "take 5": ''
      "take ben to school at 5": ''
      "give ben -5 points": ''
      "take -5 points from ben": ''
      "give ana and ben 4 points": ''
      "ben slammed the door": ''
      "ben is swearing again": ''
      "kindness matters": ''
      "no swearing ben": ''
      "give ben the swearing bonus": ''
      "give ben a bonus": ''
      "don't give ben the kindness bonus": ''
      "give ben ice cream": ''
      "ben can have ice cream": ''
      "ben had ice cream": ''
      "have i paid ben his pocket money?": ''
      "i need to pay ben his pocket money": ''
      "pay ben his pocket money on friday": ''
      "pocket money": ''
      "pay ben": ''
      "pay out €2 to ana": ''
      "ben owes me £2": ''
      "give ben 0 points": ''
---
household: { currency: stars, currency_singular: star }
members: [{ name: Mia, points: 12 }, { name: Dad, approver: true }]
chores:
  Feed the fish: Mia
rewards: [{ name: Trip to the zoo, cost: 10 }, { name: Pick dinner, cost: 4 }, { name: Pizza 🍕, cost: 6 }]
groups:
  - member: Dad
    says:
      "give mia a star": adjust Mia 1
      "one star for mia": adjust Mia 1
      "give mia a ⭐": adjust Mia 1
      "3 stars for mia for sharing": adjust Mia 3
      "give mia 3 points": adjust Mia 3
      "give mia 3 strs": adjust Mia 3
      "take 2 stars away from mia": adjust Mia -2
      "mia is a star": ''
      "mia saw 3 stars": ''
      "give mia €3": ''
      "that film gets 5 stars": ''
      "pay out mia": ''
  - member: Mia
    says:
      "spend my stars on the zoo trip": redeem Trip to the zoo
      "redeem zoo": redeem Trip to the zoo
      "can i have a trip to the zoo": redeem Trip to the zoo
      "can i pick dinner": redeem Pick dinner
      "can i have pizza dad": redeem Pizza 🍕
      "the zoo was fun": ''
      "can i have dinner": ''
      "what is for dinner": ''
      "pizza is my favourite": ''
      "i got 3 stars at school": ''
---
household: { currency: EUR }
members: [{ name: Leo, points: 4 }, { name: Mum, approver: true }]
chores:
  Mow the lawn: Leo
groups:
  - member: Mum
    says:
      "give leo €2": adjust Leo 2
      "give leo 2€": adjust Leo 2
      "add 2 euros to leo": adjust Leo 2
      "leo +€2": adjust Leo 2
      "give leo 2 eur for washing the car": adjust Leo 2
      "give leo 50 cents": adjust Leo 0.5
      "give leo 50c": adjust Leo 0.5
      "give leo €0.50": adjust Leo 0.5
      "take €1,50 from leo": adjust Leo -1.5
      "give leo 50p": ''
      "give leo $2": ''
      "give leo 50": ''
      "give leo 50 points": ''
      "leo spent €2": ''
      "give leo €1.000": ''
      "give leo 2 euros 50": ''
      "give leo 2 euros and 50 cents": ''

# Coming home, and held calls. Model-written, and used to tune the vocabulary. The format is in ../phrases.ts.
members: [{ name: Ana }, { name: Ben }, { name: Pat, approver: true }]
chores:
  Wash the dishes: Ana
  Homework: Ana
  Sweep the back yard: Ana
  Clean the hall: Ben
rewards: [{ name: TV time, cost: 0 }]
groups:
  - member: Ana
    says:
      "home at 6": expect Ana 01T18:00
      "Home at 6pm!": expect Ana 01T18:00
      "home at 11": expect Ana 01T11:00
      "home at 9": expect Ana 01T21:00
      "home at 10": expect Ana 01T22:00
      "home at 9am": expect Ana 02T09:00
      "home at 12": expect Ana 01T12:00
      "home at 18:30": expect Ana 01T18:30
      "home at 6.30": expect Ana 01T18:30
      "home at 630": expect Ana 01T18:30
      "home at 06:30": expect Ana 02T06:30
      "home at 1830": expect Ana 01T18:30
      "home by six": expect Ana 01T18:00
      "home at six thirty": expect Ana 01T18:30
      "home around 6ish": expect Ana 01T18:00
      "home 6ish": expect Ana 01T18:00
      "home at 6 ish": expect Ana 01T18:00
      "home at half 6": expect Ana 01T18:30
      "home at half past six": expect Ana 01T18:30
      "home by quarter to 7": expect Ana 01T18:45
      "home at ten past 5": expect Ana 01T17:10
      "home at 6 o'clock": expect Ana 01T18:00
      "home at noon": expect Ana 01T12:00
      "home by midnight": expect Ana 02T00:00
      "I'll be home at 6": expect Ana 01T18:00
      "ill be home by 6": expect Ana 01T18:00
      "i'm home at 6 tonight": expect Ana 01T18:00
      "home tonight at 11": expect Ana 01T23:00
      "should be home about 5": expect Ana 01T17:00
      "we'll be home at 6": expect Ana 01T18:00
      "coming home at 4": expect Ana 01T16:00
      "i get home at 4": expect Ana 01T16:00
      "back at 6": expect Ana 01T18:00
      "i'll be back by 5:30": expect Ana 01T17:30
      "be back at 3": expect Ana 01T15:00
      "back home at 7pm": expect Ana 01T19:00
      "home in 20 minutes": expect Ana 01T10:20
      "back in an hour": expect Ana 01T11:00
      "home in half an hour": expect Ana 01T10:30
      "home in 2h": expect Ana 01T12:00
      "eta 6pm": expect Ana 01T18:00
      "eta 15 mins": expect Ana 01T10:15
      "expect me at 6": expect Ana 01T18:00
      "on my way home, there in 10 mins": expect Ana 01T10:10
      "on my way, home in 10 mins": expect Ana 01T10:10
      "won't be home until 8": expect Ana 01T20:00
      "not back till 7pm": expect Ana 01T19:00
      "running late, home at 7": expect Ana 01T19:00
      "home today at 6": expect Ana 01T18:00
      "home at 9 today": expect Ana 01T21:00
      "home tomorrow at 6": expect Ana 02T18:00
      "home at 9 tomorrow": expect Ana 02T09:00
      "home on friday at 6pm": expect Ana 05T18:00
      "hoem at 6": expect Ana 01T18:00
      "hi mum, home at 6 x": expect Ana 01T18:00
      "dishes done, home at 6": claim Wash the dishes; expect Ana 01T18:00
      "away until 6": request_pause Ana
      "away, back on thursday": request_pause Ana
      "did my homework at 9": claim Homework
      "home at 6?": ''
      "are you home at 6": ''
      "will you be home at 6": ''
      "got home at 6": ''
      "i was home at 6": ''
      "i left home at 6": ''
      "leaving home at 6": ''
      "home at 6 if the train runs": ''
      "maybe home at 6": ''
      "home at 6 or 7": ''
      "home at 25": ''
      "home soon": ''
      "i'm home": ''
      "on my way home": ''
      "homework at 6": ''
      "back yard at 6": ''
      "back on friday": ''
      "back in 3 days": ''
      "home on friday": ''
      "not home at 6": ''
      "ben is home at 6": ''
      "ben said home at 6": ''
      "i usually get home at 6": ''
      "home at 6 jk": ''
      "working from home until 6": ''
      "home until 6": ''
      "home for 2 hours": ''
      "i'll do the dishes at home at 6": ''
      "home 2-1": ''
  - member: Pat
    says:
      "ana will be home at 6": expect Ana 01T18:00
      "ana's back at 4": expect Ana 01T16:00
      "ana and ben are home at 4": expect Ana 01T16:00; expect Ben 01T16:00
      "ana is away until 6": pause Ana
      "ana, be home at 6": ''
      "ana be home by 6": ''
      "be home by 6 ana": ''
      "is ana home at 6": ''
      "turn the heating down": ''
      "yes to the heating": ''
  - member: Pat
    given: [call climate.set_temperature climate.lounge, call switch.turn_on switch.tv_plug]
    says:
      "yes to the heating": confirm climate.lounge
      "confirm the thermostat": confirm climate.lounge
      "approve the heating": confirm climate.lounge
      "heating: yes": confirm climate.lounge
      "go ahead with the heating please": confirm climate.lounge
      "no to the heating": decline climate.lounge
      "no, leave the heating on": decline climate.lounge
      "leave the thermostat alone": decline climate.lounge
      "don't touch the heating": decline climate.lounge
      "decline the tv plug": decline switch.tv_plug
      "no don't turn the tv plug on": decline switch.tv_plug
      "yes to the heating, no to the tv plug": confirm climate.lounge; decline switch.tv_plug
      "yes": ''
      "ok": ''
      "no": ''
      "confirm": ''
      "approve": ''
      "approve all": ''
      "👍": ''
      "confirm the call": ''
      "yes turn the heating up": ''
      "yes turn the heating off": ''
      "yes turn the tv plug off": ''
      "yes to the heating?": ''
      "yes to the heating if nobody is in": ''
      "yes to the heating, 18 degrees": ''
      "yes to the heating tomorrow": ''
      "the heating is on": ''
      "is the heating on": ''
      "don't confirm the heating": ''
      "yes to the lights": ''
      "approve the hall": ''
      "approve tv time": ''
      "ben said yes to the heating": ''
      "turn on the tv plug": ''
      "unlock the door": ''
  - member: Ana
    given: [call climate.set_temperature climate.lounge]
    says:
      "yes": ''
      "yes to the heating": ''
      "leave the heating on": ''

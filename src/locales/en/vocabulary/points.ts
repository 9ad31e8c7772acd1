// Points, rewards and the figures. Flags, beside those of requests:
//   self      the speaker is the member          minus     takes points away
//   each      the amount is every member's       free      a reward at no cost
//   zero      an amount of nothing               bonus, penalty  which of the two is meant
//   chores    only claims are meant              rewards   only requests for rewards are meant
//   wish      may be mere talk, so it is enough to ask an approver and never to spend
//   signed    the amount must have a sign        outright  plainly about the shop, so part of a name will do
//   whole     of an approver, about everyone
//   gift      may be a real gift that costs the member nothing
import type { Grammar, Trade } from '../../../engines/chat/vocabulary.ts';

export const trade: Trade = {
  numbers: Object.fromEntries([
    ...`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
      eighteen nineteen`
      .split(/\s+/)
      .map((word, value) => [word, value]),
    ...'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ').map((word, index) => [word, 20 + 10 * index]),
    ['a', 1],
    ['an', 1],
  ]),
  points: 'points, point, pts, pt',
  money: [
    { codes: 'EUR', whole: '€, euro, euros', hundredth: 'cent, cents, c, ct' },
    { codes: 'GBP', whole: '£, pound, pounds, quid', hundredth: 'p, pence, penny' },
    { codes: 'USD, CAD, AUD, NZD', whole: '$, dollar, dollars, buck, bucks', hundredth: 'cent, cents, c' },
    { codes: 'CHF', whole: 'franc, francs' },
    { codes: 'INR', whole: '₹, rupee, rupees' },
    { codes: 'SEK, NOK, DKK', whole: 'kr, kronor, kroner' },
  ],
  synonyms: [
    'film, movie',
    'tv, telly, television',
    'sweets, candy',
    'minutes, mins, min',
    'hour, hr',
    'bike, bicycle',
  ],
  vague: `time, night, day, week, weekend, minutes, mins, min, hour, hr, extra, new, big, small, good, late, early, up, out,
    off, no, one, free, dinner, lunch, breakfast, tea, pick, choose, stay, trip, money, bonus, penalty, reward`,
  courtesies: 'please, thanks',
  rates: 'each, every, per, next, whenever, soon, or, instead',
};

export const pointMacros = {
  amount: '<figure> [<unit>]',
  sum: '<figure> [(extra | bonus | more) <unit> | penalty <unit> =unsure | <unit>]',
  extra_sum: '[a] (<figure> <unit> $sum_kind | $sum_kind of <figure> <unit>)',
  sum_kind: 'bonus | (penalty | fine) =minus',
  earner:
    '<member> {(, | and) <member>} | (him | her) =theirs | (me | myself) =self =unsure | (everyone | everybody) =all =unsure',
  purse: '$earner | <member> s (<unit> | balance | total | score | account)',
  why: '[each =each] [[,] for <note>]',
  worth: `[,] [but] [only] [$for | with | at] [only] $amount [only] | [,] (but | with | for | ,) no <unit> =zero
    | [,] (but | and =unsure) [only] give (him | her | them | <companion>) [only] $amount`,
  prize: '[a | an | some | another | the | my | his | her] <reward> [reward]',
  asked: `[<member> s] $prize [request] [(for | from) <member>] | (the | my | <member> s) request for $prize
    | [the | that | my | <member> s] (reward [request] | request) =rewards
    | (all [the] | the) (rewards | [reward] requests) =rewards =all`,
  savings: '[some of] [my] <unit> | [my] $amount | my (money =unsure | savings)',
  buyer:
    '[i (want | would like) to | (can | could | may) i =polite [please] | i will | ill | let me | i am going to =wish] =own',
  occasion: '[$this_time | (on | for) <time>]',
  preset: '[a | an | the] (<preset> [$preset_kind] | $preset_kind [(for | :) <preset>])',
  named_preset: '[a | an | the] (<preset> $preset_kind | $preset_kind (for | :) <preset>)',
  preset_kind: 'bonus =bonus | penalty =penalty',
  pay: 'pay out | payout | cash out',
  pocket_money: 'pocket money | allowance',
  standing: 'goals | goal | rank | ranks | badges | achievements | streak | streaks | level | progress | family goal',
  aim: '[the | my | our] (next (rank | level | goal | badge) | <goal> [goal])',
  show: '[what $is | [can you] (show | tell) [me] | list | check | can i see]',
};

export const pointRequestFrames: Grammar['frames'] = [
  [
    'approve_reward',
    '$kindly [i] ($approve | approved | allow | grant | say yes to) $asked {too | as well | tick}',
    '$kindly [i] ($approve | approved) $asked [,] [but] [only] (for | at) [only] $amount',
    '$asked [, | :] [$is] $approved {tick}',
    '(ok | yes [to | for] | thumbsup [to | for]) $asked <end>',
    '(<member> can | $kindly let <member>) (have $prize | <reward>) $occasion =gift',
  ],
  [
    'refuse_reward',
    '$kindly [i] ($reject | refuse | turn down | say no to) $asked',
    '$asked [, | :] [$is] ($rejected | thumbsdown)',
    '(no [to] | thumbsdown [to | for]) $asked $occasion <end>',
    '<member> can not (have $prize | <reward>) $occasion',
  ],
  [
    'withdraw',
    '$kindly ($undo | cancel | take back | scrap | forget [about] | never mind [about]) $asked',
    '[i] do not want $prize (anymore | any more | after all)',
    '[i] [have] changed my mind about $prize',
  ],
  [
    'grant',
    '$kindly grant ($earner $prize | $prize to $earner) [[for] free =free | for $amount] =outright',
    '$kindly redeem $prize for <member> =outright',
    '$kindly (give $earner | reward $earner with) $prize ([for] free =free =outright | for $amount =outright)',
    '$kindly (give <member> | reward <member> with) $prize =gift',
  ],
  [
    'redeem',
    '($kindly | $buyer) (redeem | cash in) [:] $prize $occasion =outright',
    '($kindly | $buyer) (spend | use | cash in | redeem | swap | trade [in] | exchange) $savings ((on | for | to (get | buy | have)) $prize | to <reward>) $occasion =outright',
    '($kindly | $buyer) [buy | get | have] $prize (with | using | for) $savings =outright',
    '($kindly | $buyer) (buy | claim | request | order | ask for) $prize $occasion =wish',
    '[please] (can | could | may) (i | we) [please] ((have | get) $prize | <reward>) $occasion =own =polite =wish',
    '(i would like | i choose | (i will | ill) (have | take) | [please] (give | get) me) $prize $occasion =own =wish',
    '$prize please =wish',
    'i (want | want to) $prize $occasion =own =wish =unsure',
  ],
  [
    'save',
    '($kindly | $buyer | i am) (save | saving | start saving) [up] [$savings] [up] (for | towards | toward) $prize =outright',
    '($kindly | $buyer) put $savings (towards | toward) $prize =outright',
    '$kindly (set | change) my [saving | savings] (goal | target) to $prize =outright',
    '($kindly | $buyer) stop saving [up] [for ($prize | it | that)] =minus =outright',
    'i am not saving [up] [for ($prize | it | that)] (anymore | any more) =minus =outright',
  ],
  [
    'apply',
    '$kindly (give | award) $earner $preset',
    '$kindly (apply | give | award) $preset (to | for) $earner',
    '$named_preset (for | to) $earner',
    '$preset_kind (for | to) $earner [(: | , | for) <preset>]',
    '$kindly (penalise | penalize | fine) $earner for <preset> =penalty',
    '<member> [gets | : | ,] $named_preset =unsure',
  ],
  [
    'adjust',
    '$kindly ((give | award | credit) $earner | reward $earner with) [another | an extra] $sum $why',
    '$kindly (give | award) $earner $extra_sum $why',
    '$extra_sum (to | for) $earner $why',
    '$kindly (give | award | add) [another | an extra] $sum (to | for) $purse $why',
    '$kindly (take [away | off] | remove | deduct | subtract | dock) $sum [away] (from | off | off of) $purse $why =minus',
    '$kindly take <figure> of <member> s <unit> [away] $why =minus',
    '$kindly (dock | fine | penalise | penalize) $earner $sum $why =minus',
    '[minus =minus] <figure> [extra | bonus | more] <unit> (to | for) <member> {(, | and) <member>} $why',
    '<figure> <unit> (off [for] | from =unsure) <member> $why =minus',
    '<member> [: | ,] $sum $why =signed',
    '$sum [to | for] <member> $why =signed',
    '<member> (gets | [has] earned | (loses | minus) =minus) <figure> [extra | bonus | more] <unit> $why =unsure',
  ],
  [
    'pay_out',
    '$kindly $pay (<member> [s | his | her] [$pocket_money | <unit>] | all [of] <member> s <unit>)',
    '$kindly $pay [$pocket_money] <end>',
    '$kindly $pay (everyone | everybody) [s $pocket_money] =all =unsure',
    '$kindly $pay ($amount (to | for) <member> | <member> $amount)',
    '$kindly (pay | give =unsure) (<member> [s | his | her | $amount [of | in]] $pocket_money | [$amount] $pocket_money to <member>)',
    '$kindly pay <member> $amount =unsure',
    '[i] [have] (paid | gave | given) [out] <member> [s | his | her | $amount] $pocket_money =unsure',
  ],
];

export const pointEnquiryFrames: Grammar['frames'] = [
  [
    'points',
    '$show [my | <member> s | =whole] (<unit> | score | balance | total | savings | $pocket_money) [balance]',
    'how (many <unit> | much [money | $pocket_money]) [(do | have) i [have | got | saved | earned] | i (have | got) | (does | has) <member> [have | got | saved | earned]] [left | so far]',
    '$show [the | all [the] | (everyone | everybody) s] (balances | scores | leaderboard) =all | $show (everyone | everybody) s (<unit> | balance) =all',
    '(how many <unit> (does | has) (everyone | everybody) [have | got] | who (has | s got) [got] [the] most <unit>) =all',
    'how much do (i | we) owe <member>',
    'how much (is | are) (my | <member> s) (<unit> | $pocket_money) [worth]',
    'what (am i | is <member>) saving [up] for',
    'can i (have | get) my $pocket_money',
  ],
  [
    'shop',
    '$show [the | my | <member> s] (rewards | prizes | [reward | rewards] shop) [list]',
    'what $is in the (shop | store)',
    'what [rewards | prizes] can (i | <member>) (afford | buy | get | redeem | spend [my] <unit> on) [(with | for) $savings]',
    'what (rewards | prizes) (are there | are available | do we have)',
    '(how (much | many <unit>) ($is | for | does) | what does) $prize [cost] | [what $is the] (price | cost) of $prize',
    '(can (i | <member>) afford | (do | have) i [have | got] enough [<unit>] for) $prize [yet]',
    'how (much | many) [more] [<unit>] (do i need (for | to get) | until | for) $prize | how (far | close) am i (from | to) $prize',
  ],
  [
    'goals',
    '$show (my | <member> s) $standing | $show [our | the] $standing =whole',
    '$show (everyone | everybody) s $standing =all',
    'what (rank | level) (am i | is <member>) [on | at]',
    'what (goals | badges) (do i have | have i got | are there)',
    'how (am i | are we | is <member>) (doing | getting on) (with | on) [my | our | the | $its] [family] (goals | goal)',
    'how (far | close) [am i | are we | is <member> | is it] (from | to) $aim',
    'how (much | many) [more] [<unit> | chores | days] ((do (i | we) | does <member>) need (for | to (get | reach | win)) | until | to) $aim',
    'what (do (i | we) | does <member>) (get | win | need | (need | have) to do) for $aim',
    'how (do (i | we) | does <member>) (get | win | reach) $aim',
    'how $is [the | our] goals (going | doing | coming along | looking) =whole',
    'how $is [the | my | our | <member> s] <goal> [goal] (going | doing | coming along | looking)',
  ],
  [
    'week',
    '$show [my | (our | the) =all | <member> s | =whole] (stats | statistics | [weekly] (report | summary)) [[for] (this week | last week =last)]',
    'how (did | was | is | s | has) ((my | (our | the) =all | this | <member> s) week | [my | (our | the) =all | <member> s] last week =last) [go | going | been | gone]',
    'how (did | am | are | have | is | has) (i | we =all | <member>) (do | doing | done) (this week | last week =last)',
    'how (many <unit> | much) (did | have | has) (i | we =all | <member>) (earn | earned | get | got) (this week | last week =last)',
    'how many (chores | jobs) (did | have | has) (i | we =all | <member>) (do | done) (this week | last week =last)',
    'how (am i | is <member>) doing | my week',
  ],
  [
    'split',
    'how $is [the] (work | chores | housework | load | workload) (split | shared [out] | divided [up])',
    'who (does | did | $is doing | has done) [the] (most | least | more) [work | chores | housework]',
    '$is (it | the (work | split | chores | housework | workload)) (fair | even | (split | shared) (fairly | evenly))',
    'am i doing (my [fair] share | too much | enough)',
    '$show [the] (fair (share | shares) | [work] split | workload)',
  ],
];

// Every other request. Flags, beside those of claims:
//   all       every one that fits          except    every one but those named
//   exchange  a return favour              offer     a takeover only if the chore's owner is named
//   returns   the time is the day of coming back
//   reasoned  a reason may follow with no pause
//   taker     only for whoever took the chore over
//   faint     too short to trust beside words that are not understood
//   fetching  may be about the thing itself, and not its chore
import type { Grammar } from '../../../engines/chat/vocabulary.ts';

export const requestMacros = {
  this_time:
    '[$for] (today | tonight | this (week | weekend | time | once | evening | morning | afternoon | round | one)) | for once',
  claims: '(claim | claims | chore | chores | work | job | jobs) =chores | one | ones',
  claimed: `$things [$claims] [($for | from | by | done by) <member>] | <member> [s] [$claims] [($for | on) $things] | <member> [s] {(, | and) <member> [s]}
    | <member> [s] =all (all | everything) | (the | that | this) $claims | [the] claim (for | on) $things`,
  everything: `(all [<choice>] | everything | them all | all of them | both | both of them | them both | the lot | everyone
    | all [of] [the] [waiting | pending] $claims | all (pending | waiting) | everything (waiting | pending)) =all
    [(for | from) <member>] | (all | both) [of] <member> [s] [$claims | stuff] =all | <member> s ((chores | claims | jobs) =chores | stuff) =all`,
  approve: 'approve | accept | confirm | sign off [on] | verify',
  approved: 'approved | accepted | signed off | verified',
  reject: 'reject | disapprove [of] | decline | deny | send back',
  rejected:
    'rejected | disapproved | declined | denied | refused | not (approved | accepted | good enough | acceptable)',
  again:
    'redoing | (doing | done) (again | over | properly) | [to] be (redone | done (again | over | properly)) | a redo | another go',
  undo: 'undo | unclaim | un claim | withdraw | retract | untick | unmark | uncheck | revert | reverse',
  will: `(i will | ill | i can | let me | i am going to | going to | i am (happy | glad) to | [i would be] (happy | glad) to | i would like to
    | i want to | i volunteer to | i could =unsure | (can | could | may | shall) i =unsure =polite) =own`,
  favour: `(in (return | exchange) | as (a swap | an exchange | a thank you | a thanks | payback | a trade)
    | to (return the (favour | favor) | pay (him | her | them | <member>) back | say thanks | make up for it)) =exchange`,
  swap: '(swap | exchange | trade | return the (favour | favor) | pay (him | her | them | <member>) back) =exchange',
  taken: '[(his | her | their) =theirs] $things',
  whose: `{($for | from | off | off of | instead of | in place of | with) (<member> | (him | her | them) =theirs) | on <member> s behalf
    | off (<member> s | his | her) (hands | plate) | $this_time | [,] $favour | instead | then | too | as well | over
    | while (he | she | they | <member>) $is <circumstance>}`,
  offering: '[$favour [, | :] | $swap [, | :]] $will [$swap (and | ,)] | $swap (, | :) i =own',
  duties: 'chores | jobs | tasks',
  back: 'give | hand | pass | giving | handing | passing',
  person: 'me | myself | (him | her) =theirs | <member> {(, | and) <member>}',
  who: 'i am | i will be | ill be | <member> {(, | and) <member>} [$is | will be] | (he | she) $is =theirs | we are =unsure',
  away: `[going | going to be] (away | out of town | [off] on (holiday | vacation | leave | a trip | a school trip | a work trip | hols)
    | [off [work | school] | home] (sick | ill) | unwell | poorly | travelling | traveling | abroad
    | at ([<word>] camp | a sleepover | [his | her | their | my] (grandma | grandmas | granny | gran | grans | nan | nans | dads | mums) [s])
    | staying (with | at) [$its | my] (dad | dads | mum | mums | mom | moms | gran | grans | grandma | grandmas | granny | nan | nans | grandparents | friend | a friend) [s]
    | in hospital) [on (holiday | vacation | a [school | work | business] trip | business) | at camp | (for | with) (work | school)]`,
  elsewhere: `(off to | (going | flying | driving | heading | gone) to | going | (staying | working) (in | at | with) | in | at | on | visiting)
    <word> [<word> [s]] [<word>]`,
  until:
    '[,] [from (today | now)] ((until | through | to) <time> | for <length> | <length> | [for] <span> | [and] [i am | will be | coming] back [on] <time> =returns)',

  alerts: '[my | the | all] (messages | notifications | notifs | reminders | alerts | pings)',
  busy: '[i am] (studying | revising | working | busy | driving | in (a meeting | meetings | class | an exam) | on a call) | [i have [got]] [a | an] (exam | test | meeting | meetings | lesson | lecture | interview) | [i] (need | have) to (study | revise | work)',
  quiet: `focus [mode | time | block] [on] | focusing | focussing | concentrate | concentrating | dnd | do not (disturb | bother | message | ping | remind | text) [me]
    | mute [me | $alerts] | snooze [me | $alerts] | quiet (time | mode)
    | (silence | stop | turn off | pause | hold) $alerts | no [more] ($alerts | interruptions)
    | heads down | deep work | stop (bugging | bothering | messaging | pinging | nagging | reminding) me | leave me alone | shush | shh | hush`,
};

export const requestFrames: Grammar['frames'] = [
  [
    'revoke',
    '$kindly (revoke | unapprove) [$claimed | $it]',
    '$kindly ($undo | cancel | revoke | take back) [the | my | that] approval [(of | for | on) $claimed]',
  ],
  [
    'hand_back',
    '$kindly [i am | i will | ill | i have to | i need to | have to] $back (back [$taken | $it] | ($taken | $it) back) [to (<member> | him | her | them)] [after all]',
    '$kindly [i am | i will | ill] $back (<member> | him | her | them) (back [$its] $things | [$its] $things back)',
    '$kindly [i am | i will | ill] (return | returning) ($taken | $it) [to <member>]',
    '$kindly (hand | give) back',
    '(<member> | you) can (have | take) ([$its] $things | $it) back',
    '$things (back | go back | goes back | is back | are back) to <member>',
    '(i (want | would like) | (i will | ill) (take | have) | [i am] taking | give me) (my $things back | back my $things) [from <member>]',
    '$kindly ($undo | cancel | end | drop) [the | my | that] (take over | exchange | swap) [(of | for | on) $things]',
    '[i] can not (do | cover | take | manage) $taken [for <member>] (after all | anymore | any more) =taker',
    '<member> can (do | have) [$its] $things after all =taker',
  ],
  [
    'undo',
    '[no] $kindly $undo [$it | [my | the | that] [last] (claim | one | thing | message | pause | focus) | last]',
    '[no] $kindly ($undo | cancel | remove | delete | take back) [(my | the) claim (for | on)] $things [claim]',
    '$kindly (cancel | remove | delete | scrap | take back) ([my | the | that] [last] claim | [my | the] last one)',
    '$kindly (cancel | scratch | scrap | ignore) that =faint',
    '$kindly [i] take (that | it) back',
    '$kindly mark $things [as] (not done | undone | incomplete)',
    '$kindly (scratch $things | ignore $things claim)',
    '$things [, | :] undo',
    '[i] (did not mean to (claim | tick | mark) $things | (claimed | ticked | marked) $things [off | [as] done] by (mistake | accident) | accidentally (claimed | ticked | marked) $things)',
    '(wrong (chore | one) | that was a mistake | [i] did not mean (that | to)) =unsure',
  ],
  [
    'disapprove',
    'i [have] (rejected | declined) ($claimed | $it) =unsure',
    '$kindly [i | i am] ($reject | rejecting | rejected | declining | not (approving | accepting)) [$claimed | $it | $everything]',
    '$kindly [i] $reject $claimed =reasoned',
    '[i | i am going to | i will | going to] (have | need) to $reject ($claimed | $it)',
    '$kindly [i am] (send | sending) ($claimed | $it) back [to <member>]',
    '[$claimed | $it] [, | :] [$is] ($rejected | thumbsdown)',
    '(thumbsdown [on | for | to] | no (to | on) | not approved [: | ,]) $claimed',
    '($claimed | $it) (needs | need) $again',
    '[$claimed | $it] (needs | need) $again =unsure',
    '(<member> (needs | has) to | $kindly ((tell | ask | get) <member> to | have <member>)) (redo $taken | do $taken again)',
    '$kindly do $things again [[,] <member>] =unsure',
    '$kindly redo ($claimed | $it) [[,] <member>]',
    '$claimed [$is] not (done | cleaned | clean) (properly | right | well | enough) =unsure',
  ],
  [
    'approve',
    '$kindly [i] ($approve | approved | approving | accepted) $everything (except | except for | but | but not | apart from) =except (<thing> | $prize) {(, | and | or | , and) (<thing> | $prize)}',
    '$kindly [i] ($approve | approved) [$claimed | $it] $worth =chores',
    '$claimed [$is] $approved $worth =chores',
    '$kindly give <member> $amount for $things =unsure',
    'i [have] (approved | accepted) ($claimed | $everything | $it) =unsure',
    '$kindly [i | i am] ($approve | approved | approving | accepted | signing off [on]) ($claimed | $everything | $it) {only | too | as well | for today | tick}',
    '$kindly [i] (approve | approved | accept) {tick}',
    '[i am] approving {tick}',
    '$kindly sign ($claimed | $it) off',
    '[$claimed | $everything | $it] [, | :] [$is] [all =all] [(checked | inspected) and] $approved {too | as well | tick}',
    '$kindly mark ($claimed | $everything) [as] $approved',
    '$approved (: | ,) $claimed',
    '$claimed [$is] confirmed',
    '(ok | yes [to | for | on] | thumbsup [to | for | on]) ($things [($for | from) <member>] | $everything) <end>',
    '[i am] happy to $approve ($claimed | $everything)',
    '$claimed (get | gets | has | have) (my approval | a thumbsup)',
    '$kindly give <member> [the | $its] <unit> [for $things] =chores',
    '($claimed | $everything) [$is | look | looks] (good | great | fine | ok | perfect) =unsure',
    '(looks good | lgtm | all good) =unsure =chores',
  ],
  [
    'takeover',
    '[$offering | $kindly | i am] (take over | taking over | cover | covering | take on | taking on | steal | stealing) $taken $whose',
    '[$offering | $kindly | i am] (take over | taking over | cover | covering) (from | for) <member> (on | with) $things $whose',

    '$offering (do | handle | (get | grab | pick up) =fetching | have =unsure | sort [out] | take care of | deal with | look after | see to | finish) $taken $whose =offer',
    '$offering sort $taken out $whose =offer',
    '$offering <do> [<particle>] [$taken] [<particle>] [for a walk] $whose =offer',
    '$offering take $taken $whose =fetching',
    '$offering (take | do | take over | cover) <member> s (turn | go | shift) (on | with | at | for) $things $whose',
    '$offering help <member> [out] with $taken $whose',
    '$offering (do | take | take over | cover) $it $whose =offer',
    '[$favour [,]] [i am] (taking | doing) $taken $whose =offer',
    '(i have got | i got) $taken (covered | for <member>) $whose =unsure',
    '(i have got | i got) $taken $this_time =offer =unsure',
    '[i] do not mind (doing | taking | covering) $taken $whose =offer',
    '$kindly (tell <member> | let <member> know) [that] $will (do | cover | take over | handle) (his | her) $things $whose',
    '$kindly (give me | take) $taken $whose =offer',
    '[do not worry] <member> [,] $will (do | take | cover | take over | handle) your $things $whose',
    'leave $taken to me | put $taken on me',
    '$kindly (assign | reassign | give | move) $taken to me',
    '$offering (step | fill | stand) in for <member> (on | with) $things $whose',
    '(put me down | sign me up) for $taken $whose',
    '[$will | $kindly] $swap [with <member>] [: | ,] [for | by (doing | taking) | with] $taken $whose',
  ],
  [
    'skip',
    '$kindly [let s | we can | we will | we are | (i will | i am) =unsure] (skip | skipping) [(today | tonight | this week) s | this round of] $things {$this_time | $for (<member> | everyone | everybody)}',
    '$kindly skip $things [$this_time] (it $is [too] | too) (raining | pouring | snowing | wet | cold | hot | windy | dark | late)',
    '$kindly skip $things [$this_time] it (rained | snowed)',
    '$kindly skip $it [$this_time]',
    '$kindly (cancel | call off | scrap | drop =unsure | forget [about]) $things $this_time',
    '(<member> can | let <member>) skip [$its] $things [$this_time]',
    '(no need (to [do] | for) | do not (bother [with] | worry about)) $things [<particle>] {$for <member>} $this_time',
    '<member> (does not | do not) (need | have) to [do] $things $this_time',
    '$kindly (excuse <member> from | let <member> off) $things [$this_time]',
    '$things [can be | $is] skipped [$this_time]',
    '$things [, | :] skip [it | them] [$this_time]',
    'no $things (needed | necessary) $this_time | $things (do | does) not need (doing | to be done) $this_time',
    '(we do not need $things | $things $is (cancelled | canceled)) $this_time =unsure',
    '$kindly give $things a miss [$this_time]',
    'no $things $this_time =unsure',
  ],
  [
    'end_focus',
    '$kindly (end | stop | cancel | finish | exit | turn off | done with | finished) [my | the] (focus [mode | time | block] | focusing | dnd | do not disturb | quiet time)',
    '(focus [mode | time] | dnd) [$is] (off | over | done | ended | finished)',
    '[i am] (done | finished) focusing',
    '$kindly (unmute | unfocus) [me]',
  ],
  [
    'focus',
    '$kindly [i am | [i] need to | i have to | i am going to | going to | let me | time to | [i am] going into | start | turn on | set | i need] $quiet [, | :] (until <time> | [for] <length> | for <span>)',
    '$kindly [be | keep] quiet (until <time> | for <length>)',
    '$kindly [start | turn on] (focus [mode | time] [on] | dnd | do not disturb) =faint',
    '[give me | i need] <length> [of] (focus | quiet | peace [and quiet]) [time]',
    '$busy $until [, | .] $kindly $quiet',
    '$kindly $quiet [, | .] $busy $until',
    '$busy $until =unsure',
  ],
  [
    'resume',
    '$kindly (resume | unpause | reactivate) [$person [s] [chores] | my chores]',
    '$kindly (end | cancel | stop) (<member> s | my | the) (pause | holiday | vacation)',
    '(i am | <member> {(, | and) <member>} $is) (back | home again | better) [home | again | early | today | from (holiday | vacation | camp | [the | my | $its] trip)] [early | today]',
    'back from (holiday | vacation | camp | my trip)',
  ],
  [
    'pause',
    '[$who] $away $until',
    '$who (off | gone | not (here | home | around)) (until <time> | for <length>)',
    '[$who] $away =unsure',
    '($kindly | [i] need to) (pause | suspend) [$person [s] [$duties] | my $duties | $duties [for $person]] $until',
    '$kindly (pause | suspend) ($person [s] [chores] | my chores | chores for $person)',
    '[i am | i will be | ill be] $elsewhere $until [, | .] $kindly (pause | suspend) (me | my chores)',
    '<member> [$is | will be] $elsewhere $until [, | .] $kindly (pause | suspend) (him | her | (his | her) chores)',
    '$kindly (put | mark | set) $person [as] (on (pause | hold | holiday | vacation) | away | sick | paused) [$until]',
    '(i | <member>) will not be (here | home | around) (until <time> =returns | for <length>)',
    '$kindly give <member> (<span> | <length>) off',
    '[please] (can | could | may) i (pause | be paused | (have | get | take) a (break | pause)) [my chores] [$until] =polite',
    '[i] (need | would like) a (break | pause) [from [my] chores] $until',
    '$who back [on] <time> =returns =unsure',
    '[i am] off to <word> [<word>] until <time> =unsure',
    '$who (in | at | visiting) <word> [<word>] until <time> =unsure',
  ],
];

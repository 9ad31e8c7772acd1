// What changes nothing by itself: enquiries, answers and talk. Flags, beside those of requests:
//   loose    takes any words, so they are checked for doubts     preface  another clause may follow without a pause
//   address  only calls someone                                  plea     turns "put the bins out" into an order
//   soft     a yes that may be mere politeness                   comment  harmless only after a report
//   apart    must stand apart from the clause before it          explains may be the reason for an order
//   report   a yes that says what is so, and allows nothing
//   credit   suggests that someone else did the work
//   subjectless  does not say who did it, so a name before it is its subject
import type { Grammar } from '../../../engines/chat/vocabulary.ts';

export const remarkMacros = {
  nice: `thanks [($elder | <companion> | everyone | all | both) =credit] | welldone [<member> | everyone | all | guys | team | both | you two] | thumbsup | tick
    | love you | see you [soon | later] | bye | night | good night | easy [peasy] | done and dusted | you are welcome
    | no problem | no worries | great | good | nice | cool | perfect | lovely | brilliant | awesome | sorry`,
  feeling: `tired | exhausted | knackered | shattered | bored | free | happy | proud | hungry | starving | off | home
    | the best | on a roll | on fire | purring | asleep | spotless | sparkling | shiny | great | good | amazing | lovely
    | clean | tidy | gross | disgusting | heavy | freezing | cold | raining | pouring | hot | [brand] new
    | dying | sweating | soaked | wiped | beat | fresh | better`,
  consumable:
    'food | milk | bread | eggs | coffee | tea | dinner | lunch | breakfast | groceries | vitamins | meds | medicine | water | fruit | veg | vegetables | tomatoes | herbs',
  left: 'left | due | next | outstanding | remaining | overdue | open | on | to do | todo | on my list | left to do | still to do',
  day: '{today | tonight | this (evening | week) | for (today | me | <member>)}',
};

/** They come first, since each would otherwise be read as a request. */
export const idioms: Grammar['frames'][number] = [
  'idiom',
  '[i am] so (done | finished) with <rest>',
  '[i] [have] (finished | done with | had) [my] (dinner | lunch | breakfast | tea | supper | school)',
  '[the] (dishwasher | washer | dryer | washing [machine]) [$is | has] finished',
  '(what | how) about <rest>',
  '[i] got my (teeth | hair) (done | cleaned | polished)',
  '[the] (dryer | tumble dryer | washer | washing machine) $is done',
  '[i am | i] [got] locked (out | in)',
  '[i | we] [have] finished [all] [the | my] [<word>] $consumable',
  '[the | my] [<word> [s]] $consumable [$is | has | have] [all] finished',
  '[i am] (done | finished) with the (bathroom | toilet | loo | shower | bath | car | computer | oven | microwave | pool | <word> machine)',
  '[i] [have] (finished | done with) my (shower | bath)',
  '[the] (fish | chicken | turkey) (is | s) (done | finished)',
  '$things (walked | ran) (off | away | out | over | up | down)',
];

export const remarkFrames: Grammar['frames'] = [
  [
    'due',
    'what [else] [$is] [still] $left $day',
    'what [else | chores | jobs] (do i | have i) [still] (have | got | need) [left | got] [to do] $day',
    'what (should | can | must) i do [next] $day',
    'what [else] (needs | still needs) (doing | to be done) $day',
    '(what $is | show [me] | list) [my | the | today s | <member> s] (chores | jobs | tasks | list) $day',
    'what (does | has) <member> (have | got | need) [left] [to do] $day',
    '[is there | do i have] (anything [else] | any (chores | jobs)) [$left] $day',
    '[my] (chores | jobs | tasks | list | todo | to do | status | today | due | agenda) $day',
    'what else [is there]',
  ],
  [
    'turn',
    '(whose | who is | whos) (turn | go | job) [is it] $day (for | on | with | to (do | <do>)) $things [<particle>] $day',
    'who ($is (on | doing) | does | has to (do | <do>)) $things [<particle>] $day',
  ],
  [
    'waiting',
    '(what [$is] | [is there] anything | any claims) (waiting [for (approval | me)] | pending | to (approve | check) | needs (approving | approval | checking))',
    'waiting | pending | approvals | claims | queue | [any] [reward] requests',
  ],
  ['allowance', '[how many] takeovers [do i have | have i got] [left] [this week]'],
  ['help', 'help [me] | commands | menu | what can (you do | i say) | how does (this | it) work'],
  [
    'yes',
    '(yes | y) ((i did | i have | it is) =report | do) [please | thanks]',
    '(yes | y) [do it | go ahead | that one | that s right | correct | again] =preface',
    'correct | confirm | confirmed | go ahead | go on | go for it | do it | please do | that s right | of course | definitely | i did =report',
    '(sure | fine | sounds good | yes (he | she | they | you) (can | may)) =soft',
    'that s (fine | ok) =soft =preface',
    '(ok | thumbsup) =soft =preface',
  ],
  [
    'no',
    '(no | neither [one | of them] | none [of (them | those)] | not yet | not that one | no way) [thanks | sorry]',
  ],
  [
    'retraction',
    '[no] (wait | hang on | hold on | hold off | never mind | forget (it | that) | cancel | stop | leave it | on second (thought | thoughts)) [no] =preface',
    '[no | well | or] (not | not (really | quite | yet | true | today) | do not [do (it | that)] | [i] (did | have) not [really] | maybe not | better not)',
    '(absolutely | certainly | definitely | of course | obviously | i think) not | (no | not a) chance | never | dream on | over my dead body',
    'you must be (mad | crazy) | [(it | that) $is] (never | not) (going to happen | happening)',
    '[i] [have] changed my mind',
    '(do not | no need to | should i | shall i) (pause | suspend) [<rest>]',
  ],
  [
    'pick',
    '[the | number | option] <choice> [one] {(, | and) [the] <choice> [one]}',
    '[the] last [one] =last',
    '[i did | did] (both | all | both of them | all of them | them both | all three) =all',
  ],
  [
    'aside',
    '((so | well | right) <more> | oh | ah | there | hi | hey | hello | hiya | yo | morning <more> | good (morning | evening) | oops | sorry | anyway | look | great | cool | update | today) =preface',
    '([i] can confirm | [i am] (happy | pleased | glad) to (report | say) | to say) [that] =preface',
    '(hi | hey | hello | morning) (all | everyone | team | folks) =preface',
    'love | dear | darling | hun | babe | sweetheart | sweetie | buddy | my (love | dear)',
    'what a (job | mess | chore | workout) | come [and] (eat | get it) | help (yourself | yourselves) | enjoy',
    'please =plea =preface',
    '$elder =address',
    '$nice {$nice}',
    '[all | looking] $feeling',
    '([i] forgot to (say | tell you | text | mention | log (it | this | that)) | (do not worry | no need to remind me)) =preface',
    'thanks for (the reminder | reminding me) | sorry (it is | i am | for being) late | sorry for the delay',
    '[i] (checked [it | them] | had a look | have (checked | looked))',
    '(even | including) the <rest> =loose',
    '(both | all) of them',
    '[(everything | it | they | all) $is] [all] (put | tidied | packed) away',
    '(everything | [the] (kitchen | house | place | garden | yard)) ($is | looks) [so | much | really] $feeling',
    'where $is my <rest> =loose',
    '(that | it) $is (it | all | everything | me | my (bit | part | lot)) [done] [for (today | the day)]',
    '(he | she | they) $is [so | very | really] (fine | full | eating | sleeping)',
    '[please] (approve | check [it | them] | come (and | to) (see | look | check) | [go] (have | take) a look) please',
    '[please] (check [it | them] | (come | go) [and] (see | look | check) | (have | take) a look)',
    '(can | could) you [please] (check | look) [it | them] [please]',
    '(ready | waiting) (for | to be) (approval | approved | checking | checked | inspection)',
    '[give me] [my] points please',
    '(i am | (it | he | she | they | that) ($is | looks | look) | looks | all) [so | really | very | super | all | like | looking] $feeling [out [there] | outside]',
    '[it | that] took [me] (ages | forever | so long | a while | <length>)',
    '(it | that | they | he | she | there) (was | were | took | stank | smelled | smelt | loved | ate | enjoyed) <rest> =loose',
    '(i | =subjectless) <worked> [<rest>] =loose =own',
    '(off | time) for a <word> =comment =loose',
    '(it | they) (stank | stunk | reeked)',
    '(can | could | may) (i | we) <rest> =loose',
    '[i am] (going | off | heading) (to | out | home) [<rest>] =loose',
    '[i] (got | came) (home | back | in | up) [from (school | work)] [early] =credit',
    '[i] (popped | nipped | went | ran | walked) (out | [out] to $shop) =credit',
    'you owe me [<rest>] =loose',
    '(worst | best | hardest) (job | chore) ever | (greedy | lazy | poor | silly) (thing | boy | girl | pig)',
    '[the] (old | dirty) ones [$is] in the (wash | basket | hamper | machine | laundry)',
    '[so] (do not (use | walk on | touch | mess) <rest> | [be] careful) =loose =comment',
    'what $is for (dinner | tea | lunch)',
  ],
  ['ditto', '$things (too | as well)', 'same (for | with) $things'],
  [
    'name',
    '[i (meant | mean) | it was] ($things [one | ones] | <member> [s] [one] | mine =mine)',
    '[i (meant | mean)] ([<member> s] $prize [one] | [the] <preset> [one] | [the] (reward =rewards | chore =chores) [one])',
  ],
  [
    'denial',
    '[i] [still] ((have | did | could | can) not | forgot | never) <rest> =loose',
    '$things [$is | has | have] [still] not [<rest>] =loose',
    'not $things [yet | though] =loose',
    '(no time for | still (need | have | got) to | i still (need | have | got) to) <rest> =loose',
    '$things [$is] [still] (to go | to do | left) =loose',
  ],
  [
    'promise',
    '(i will | ill | will | [i am] (going | about) to | [i am] doing | [i] (need | have) to) <rest> =loose',
    '$things [$is] (next | later | tomorrow | after <rest>) =loose',
  ],
  [
    'aside',
    '(he | she | they | my <word> ($is | was | were)) <rest> =loose =comment',
    '(so | because | (as | since) (i | he | she | it | we | they)) <rest> =loose =comment =explains',
    '([the | your] <word> | the <word> <word>) ($is | was | were | look | looks) <rest> =loose =comment =explains =apart',
  ],
];

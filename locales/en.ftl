# Every word that a player reads, in Fluent: https://projectfluent.org/fluent/guide/
#
# **Two stars** make text strong, and `backticks` mark what is typed as it stands. A command is written as `!guess`,
# and each reader sees it with their own prefix, or with a slash. Commands and options keep their English names.
# Where the slash command is typed otherwise, both stand there: `!board 2|!board page:2`.
# In a group chat most readers have no commands, so a message's .by-button is shown there, if it has one.
# A variable that is a yes or a no selects [yes] or [no].
# A phone's line holds about 40 letters. Titles, scores and the rows of leaderboards should fit one.

## These six are read without Fluent, so each is one plain line. Case and accents do not matter in what is typed.

# The name that is shown, and then any others that `settings language` takes.
language-names = English
# How this number is written.
number-example = 1,234.5
# Each works as `!help` does.
typed-help = help
# It may stand between the pegs of a guess.
typed-and = and
# These words may come before a mention of the bot, as in `hey @Mastermind hint`.
typed-greetings = hey hi hello hiya yo there good morning evening ok okay please pls
# The pegs 1 to 9, with a comma after each. A space stands between two names of one colour.
typed-colors = red, orange, yellow, green, blue, purple violet, brown, black, white

## Phrases

someone = someone
# Stands in for a mention that a server's AutoMod has refused.
a-player = a player
score = { $in_place } in place, { $out_of_place } out of place
# Here the two variables are pictures of the marks, and above they are numbers.
legend = { $in_place } in place  { $out_of_place } out of place
rules =
    { $digits ->
        [one] 1 digit
       *[other] { $digits } digits
    }, 1–{ $colors }{ $repeats ->
        [no] , no repeats
       *[yes] {""}
    }{ $hard ->
        [yes] , hard
       *[no] {""}
    }{ $turns ->
        [yes] , in turns
       *[no] {""}
    }
rounds =
    { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }
guesses =
    { $guesses ->
        [one] 1 guess
       *[other] { $guesses } guesses
    }
points =
    { $points ->
        [one] 1 point
       *[other] { $points } points
    }
percent = { $percent }%
skill = Skill { percent }
date =
    { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
       *[12] Dec
    } { $day }
code-was = The code was **{ $code }**

## A board's title

title-solo = **Solo game** of { $owner } · { $rules }
title-solo-alone = **Solo game** · { $rules }
title-shared = **Shared game** · { $rules }
title-friend = **Shared game**, set by { $owner } · { $rules }
title-crack = **Cracking the code** of { $owner } · { $rules }
title-crack-alone = **Cracking your code** · { $rules }
title-daily = **Daily**, { $date } · { $rules }
title-race = **Race** · { $rules }
puzzle-of-level =
    { $hard ->
        [yes] Hard puzzle
       *[no] Easy puzzle
    }
title-puzzle = **{ $puzzle }** · { $rules }
title-puzzle-solo = **{ $puzzle }** of { $owner } · { $rules }

## What has just happened

started-press = The code is set. Press Guess.
started-tap =
    { $digits ->
        [one] Tap in 1 digit, then press Guess.
       *[other] Tap in { $digits } digits, then press Guess.
    }
started-tap-or-type = To type instead, Guess opens a form.
digits-can-repeat = Digits can repeat.
marks-show-no-positions = Marks say how many, not which positions.
started-type =
    { $digits ->
        [one] The code is set. Type 1 digit to guess it.
       *[other] The code is set. Type { $digits } digits to guess it.
    }
started-crack = Think of a code for me to crack.
started-puzzle = Exactly one code fits these rows. Which?
scored = **{ $guess }** → { score }
undone = Your last answer is taken back.
give-up = **Give up this game?**
give-up-daily = **Give up?** There is no second attempt today, and your streak ends.
give-up-race = **Give up?** You will be out of the race.
give-up-shared = **Give up?** That ends the game for everyone.

## How a game stands

older-rows =
    { $rows ->
        [one] … 1 older row
       *[other] … { $rows } older rows
    }
older-rows-by-command = { older-rows } (`!board { $page }|!board page:{ $page }`)
    .by-button = { older-rows }
rounds-left =
    { $rounds ->
        [one] **1 round left**
       *[other] **{ $rounds } rounds left**
    }
rounds-left-assisted = { rounds-left } · assisted
you-cracked-it = 🎉 You cracked it in { guesses }!
you-cracked-it-assisted = 🎉 You cracked it in { guesses }, with hints!
player-cracked-it = 🎉 { $player } cracked it in { guesses }!
player-cracked-it-assisted = 🎉 { $player } cracked it in { guesses }, with hints!
out-of-rounds = Out of rounds.
given-up = Given up.
stopped = The race is over.
daily-overdue = Its day is over.
code-after-race = The code comes when the race ends.
# $when reads like "in 5 hours", or "5 minutes ago".
next-daily = Next code { $when }
next-daily-is-out = A new code came { $when }

## The bot guessing

bot-thinking = I am thinking about my next guess.
bot-asking =
    { still-possible }
    Try **{ $guess }** on your code.
    Answer with `!score` and two numbers: in place, then out of place.
    .by-button =
        { still-possible }
        Try **{ $guess }** on your code, and press Score.
bot-stumped = Your answers contradict each other: no code fits them all. Take one back with `!undo`, or send `!reveal` with your code and I will find the wrong one.
    .by-button = Your answers contradict each other: no code fits them all. Take one back with Undo, or press Reveal and I will find the wrong one.
bot-cracked-it = I cracked it in { guesses }.
bot-out-of-rounds = 🎉 I am out of rounds. You win!
player-beat-the-bot = 🎉 I am out of rounds. { $player } wins!
answer-wrong = Answer { $row } was wrong: `{ $guess }` scores { score }.
answers-wrong-more = … and { $count } more.
answers-right = No answer was wrong.

## Hints and reviews

still-possible =
    { $codes ->
        [one] 1 code still possible.
       *[other] { $codes } codes still possible.
    }
hint-count = 💡 { still-possible }
hint-guess = Try **{ $guess }**
hint-in-brief = 💡 { hint-guess }
hint-probe = It cannot be the code, but it tells more.
hint-outdated = This is from before `{ $guess }`. Ask again for a fresh hint.
hint-asked-by = { $player } asked for this hint.
hint-sampled = The count is exact. The guess is the best of a sample.
# In a puzzle. $step is a sentence of its worked solution.
hint-step = 💡 **Step { $number } of { $steps }:** { $step }
# A row is quoted by its guess, and $fact is one of the facts below.
reason-one-row = { $row } shows that { $fact }.
reason-rows = { $rows } and { $last } show that { $fact }.
fact-absent = there is no { $digit }
fact-several-absent = there is no { $digits } or { $last }
fact-present =
    { $digit ->
        [8] there is an 8
       *[other] there is a { $digit }
    }
fact-several-present = the code has { $digits } and { $last }
fact-at = position { $position } is { $digit }
grade-best = best
grade-good = good
grade-weak = weak
grade-wasted = wasted
# These two stand beside a row, and have about 22 letters of room.
review-turn = **{ $grade }**, { $codes } left
review-turn-won = **{ $grade }**, cracked
review-page = Page { $page } of { $pages }.
review-more = Page { $page } of { $pages }. More: `!review { $next }|!review page:{ $next }`
review-empty = No guess was made, so there is no skill or luck to rate.
review-skill = **{ skill }**
review-skill-assisted = **{ skill }**, with hints
review-flawless = Every guess was as good as mine.
review-sound = Every guess was sound.
review-overlooked = **Guess { $row }** missed this: { $reason }
review-tells-more = **Guess { $row }:** `{ $better }` was likely to tell more.
review-could-have-won = **Guess { $row }:** `{ $better }` could have won, and yours could not.
review-only-code = **Guess { $row }:** only `{ $better }` still fitted.
luck-very-bad = You were very unlucky.
luck-bad = You were unlucky.
luck-even = Your luck was about even.
luck-good = You were lucky.
luck-very-good = You were very lucky.

## A puzzle's worked solution
## $row and $other are rows with their marks, $digits, $shared and $out are lists of digits, and $placed and
## $others are like `· 7 · 2`.

solution-legend = ↳ what each position can still be
step-positions = Each position can be: { $positions }
step-ruled-out = Ruled out so far: { $digits }
step-one-more =
    { $nth ->
        [2] a second { $digit }
        [3] a third { $digit }
        [4] a fourth { $digit }
       *[other] a fifth { $digit }
    }
step-out = That rules out **{ $out }**.
step-no-marks = { $row } has no mark. { step-out }
step-marks-are-taken = The code has { $digits }, and that explains every mark of { $row }. { step-out }
step-marks-need = In { $row }, only { $digits } can earn a mark, so the code has **{ $digits }**.
step-none-in-place = { $row } has no ●, so none of its digits is in place.
step-places-are-taken = { $placed } explains every ● of { $row }, so nothing in { $others } is in place.
step-places-need = In { $row }, only { $placed } can earn a ●, so the code must match it.
step-must-be-in-place = The code has { $digit }, and { $row } has no ○, so **{ $digit }** is in place there.
step-cannot-be-in-place = In { $row }, { $digit } cannot be in place, and there is no ○. That rules out **{ $digit }**.
step-rows-fill-the-code = { $row } and { $other } share no possible digit, so their marks add up to the whole code. It is made only from **{ $digits }**.
step-same-marks = In { $row }, only { $shared } can earn a mark. { $other } has { $shared } too, and no more marks. { step-out }
step-more-marks = { $row } has more marks than { $other }. Both have { $shared }, so the code must contain **{ $digits }** to make the difference.
step-others-add-none = Then every mark of { $other } comes from { $shared }. { step-out }
step-more-in-place = { $row } has more ● than { $other }. Only { $placed } can explain that, so the code must match it.
step-used-up = The code has no further **{ $digits }** for the open positions.
step-code-is-full = That makes the whole code: **{ $digits }**, in some order.
step-only-digits-left = Only **{ $digits }** are left, so the code has them all.
step-last-positions = The code's { $digit } has nowhere else to go: { $placed }
review-legend = { $grades } · number: codes left

## The daily, and a friend's code

daily-invitation = **The daily code** is the same for everyone, so it is played in private. You have one attempt.
confirm-guess = Is **{ $guess }** your guess?
play-in-private = That was not played, since everyone here can read it. Press Play, and guess on your private board.
review-invitation = Your last game was a daily. Its review shows the code, so it opens in private.
earned-points = **{ points }**
# The player's place among those here who have finished today's daily.
earned-place = #{ $rank } of { $players } here
share-cracked = **Daily**, { $date } · { $player } · { $guesses }/{ $rounds }
share-failed = **Daily**, { $date } · { $player } · X/{ $rounds }
share-compare = Finish it too, and you can compare your games.
compare-you = You
compare-bot = The bot
compare-beat-the-bot = 🏅 You beat the bot!
compare-nobody-else = Nobody else here has finished yet.
daily-streak = Daily streak: { $days }
set-code-invitation = Set a code for the others to crack. Nobody sees what you enter.
seen-by-nobody-else = ⚠️ Nobody else can see this, since this server keeps my answers private. Try a group chat, or ask a manager to add me.

## Races

race-title = 🏁 **Race** by { $host }
race-rules = { $rules } · { rounds }
race-open-to-all = Anyone may join, on a private board.
race-open-to-named = Press Play for a private board.
race-end-shows-results = A racer can press End for the results.
race-wait-for-all = Once all have finished, a racer can press End for the results.
race-all-finished = **All have finished.** { race-end-shows-results }
race-closed = This race is over.
racer-cracked = { $player } · cracked it in { $guesses }
racer-playing = { $player } · { guesses } so far
racer-failed = { $player } · out
race-invited = Invited: { $players }
racer-absent = { $player } · not started
racers-more = … and { $count } more
result-title = 🏁 **The race is over**
result-cracked = `{ $rank }` { $player } · { guesses }, { $time }
result-failed = `–` { $player } · not cracked
result-absent = `–` { $player } · did not start

## Statistics and leaderboards

stats-title = **Statistics** of { $player }
stats-empty = No ranked games yet. Play `!daily` or a standard solo game.
    .by-button = No ranked games yet. The daily is one.
stats-ranked =
    { $games ->
        [one] 1 ranked game, { $percent }% won
       *[other] { $games } ranked games, { $percent }% won
    }
stats-skill = { skill } on average, in dailies
stats-average = Guesses per win: { $average } (bot: { $solver })
stats-bars = Wins, by number of guesses
stats-bar = `{ $guesses }` { $bar } { $wins }
stats-streak = Daily streak: { $days }, best { $best }
stats-unranked =
    { $games ->
        [one] Unranked: 1 game, { $wins } won
       *[other] Unranked: { $games } games, { $wins } won
    }
top-today = Today
top-yesterday = Yesterday
top-week = This week
top-month = This month
top-all = All time
top-title =
    { $players ->
        [0] **{ $period }**
        [one] **{ $period }** · 1 player
       *[other] **{ $period }** · { $players } players
    }
top-points = `{ $rank }` { $player } · { points }
top-cracked = `{ $rank }` { $player } · { $guesses }/{ $rounds } (+{ $points })
top-failed = `–` { $player } · not cracked
# The best average skill of the week.
top-sharpest = 🎯 Sharpest: { $player } · { percent }
top-empty = Nobody has finished a daily.
top-races = **Races won**
top-race-wins =
    { $wins ->
        [one] `{ $rank }` { $player } · 1 win
       *[other] `{ $rank }` { $player } · { $wins } wins
    }
top-scoring = A daily is worth { $full } points, less 1 per guess.
removed = { $player } is off the leaderboards and daily posts here, and their play counts for nothing here. Their own statistics stay. To undo it: `!top restore @player|!top restore:@player`
restored = { $player } counts again in the leaderboards and daily posts here.

## The daily post

post-title = ☀️ **The daily** of { $date } is here.
post-streak = 🔥 **{ $days } day streak** for this server
post-today = **{ top-today }** · { $finished } finished
post-still-playing = ⏳ { $players } still playing
post-best = 👑 { $player } · { $guesses }/{ $rounds }
post-cracked = `{ $rank }` { $player } · { $guesses }/{ $rounds }
post-not-cracked = Not cracked: { $players }
post-more = … and { $count } more
post-may-change = Open games can still change this until 01:00.
post-how-to-move = This post comes here each day, after the first finished daily. A manager can move it by sending `!settings daily here 09:00|!settings daily:here 09:00` in another channel, or stop it with `!settings daily off|!settings daily:off`.
post-week = **The week so far**
post-last-week =
    { $winners ->
        [one] **Last week's winner**
       *[other] **Last week's winners**
    }
post-winner = 🏆 { $player } · { points }

## Being forgotten

forget-press = This deletes your games, statistics and streak for good, and takes your name off shared games. To go ahead, press the button.
forget-press-or-send = This deletes your games, statistics and streak for good, and takes your name off shared games. To go ahead, press the button, or send `!forget confirm`.
forgotten = Your data is deleted. A record that you took part stays in today's daily until midnight ({ $zone }), and in a race or a game with your code until it ends. A manager's removal stays too.
privacy-policy = Privacy policy: { $link }

## A server's settings

settings-title = **Settings**
settings-saved = **Settings** saved
settings-prefix = Prefix: `{ $prefix }`
settings-defaults-solo = Defaults: { $rules }, { rounds }, solo
settings-defaults-shared = Defaults: { $rules }, { rounds }, shared
settings-channels = Channels: { $channels }
settings-channels-all = Channels: all
settings-channels-gone = Channels: all, since none of the chosen ones exists any more
settings-board-pegs = Board: pegs
settings-board-plain = Board: plain
settings-bare-guesses-on = Bare guesses: on
settings-bare-guesses-off = Bare guesses: off
settings-language = Language: { $language }
settings-language-auto = Language: { $language } (automatic)
settings-daily = Daily post: { $channel } at { $time } ({ $zone })
settings-daily-auto = Daily post: automatic, in { $channel }
settings-daily-auto-no-home = Daily post: automatic, in the next channel with a public game or a shared daily
settings-daily-off = Daily post: off
settings-daily-cut-off = ⚠️ The last post was cut off on its way, and may not have arrived.
settings-daily-gone = ⚠️ The last post failed: that channel is gone from this server. Choose another.
settings-daily-forbidden = ⚠️ The last post failed: Discord did not let me write there. Check my access to that channel, and that I am not timed out.
settings-daily-refused = ⚠️ The last post failed: Discord refused it. Check that it is a text channel, and AutoMod's rules.
settings-how = How to change them: `!help settings|!help topic:settings`

## Help. A page has at most 24 lines of a phone.

greeting = 👋 I hide a code, and you crack it. Send `!mastermind` to play, or `!help` for the rules.
help-basics =
    Crack a hidden code of digits 1–9. Each guess is told how many digits are in place ({ $in_place }) and how many are in the code but out of place ({ $out_of_place }). The marks do not show which position matched. Digits may repeat, and each counts once.

    If the code is `1 2 2 5`:
    `3 1 2 2` → 1 in place, 2 out of place
    `2 2 2 2` → 2 in place, 0 out of place
help-command = `!{ $usage }` { $summary }
help-topics = Topics: { $topics }
help-options-title = **Options**, as in `!mastermind -n 5 -r 8|!mastermind digits:5`
help-options-title-terminal = **Options**, as in `mastermind play -n 5 -r 8`
help-digits = `-n|digits:` digits, { $least } to { $most } ({ $usual })
help-rounds = `-r|rounds:` rounds, { $least } to { $most } ({ $usual })
help-colors = `-c|colors:` highest digit, { $least } to { $most } ({ $usual })
help-switches =
    `classic|classic:True` 4 digits, 6 colors
    `--no-repeats|no-repeats:True` no digit twice
    `--hard|hard:True` guesses must fit all clues
help-switches-discord =
    `--solo|scope:solo` a game of your own
    `--shared|scope:shared` anyone here may guess
    `--turns|turns:True` nobody guesses twice in a row
    `--repeats|no-repeats:False`, `--no-hard|hard:False` and `--no-turns|turns:False` undo a server's defaults.
help-coach = **Coaching**
    A hint costs no round, but a win is then not ranked. A review grades each guess by what it could expect to tell, beside mine: best, good, weak or wasted. Skill is the average of that. Luck is whether the answers told more than expected.
help-puzzle = **Puzzles**
    You get a few scored rows that exactly one code fits, and 3 guesses to name it. No luck is needed: an easy one can be solved a row at a time, and a hard one by comparing rows. Each hint gives the next step, and the review shows them all.
help-crack = **The bot guesses**
    Think of a code. Answer each of my guesses with two numbers: digits in place, then out of place.
help-crack-terminal = { help-crack } Start it with `mastermind crack`.
help-daily = **The daily**
    One code for everyone, new at midnight ({ $zone }). Each has one attempt, with no hints, and an hour past midnight to finish it. Your board is private, and follows you to any server or DM. Win on days in a row for a streak.
help-friends = **With friends**
    In a race, all get the same code on private boards. Fewest guesses wins, then least time. Name the racers, or nobody to let anyone join.
help-stats = **Statistics**
    Dailies are ranked, and so are solo games with the standard rules, unless they are won with a hint. Giving up is a loss, and so is leaving a game for 30 days.
    `!top all|!top period:all` is the leaderboard of all time. A manager can `!top remove @player|!top remove:@player` or `restore`.
help-setting-prefix = `!settings prefix ?|!settings prefix:?`
help-setting-defaults = `!settings defaults -n 5 --solo|!settings defaults:-n 5 --solo`
help-setting-channels = `!settings channels #a #b|!settings channels:#a #b` or `all`
help-setting-board = `!settings board plain|!settings board:plain` or `pegs`
help-setting-bare-guesses = `!settings bare-guesses off|!settings bare-guesses:off` or `on`
help-setting-daily = `!settings daily here 09:00|!settings daily:here 09:00`, `auto` or `off`
help-setting-language = `!settings language de|!settings language:de` or `auto`
help-settings = **Settings**, for those with Manage Server
    { $settings }
    `!settings reset|!settings reset:True`
    New defaults replace all the old ones. If you forget the prefix, mention me in its place.
help-settings-dm = **Settings** of this DM
    { $settings }
    `!settings reset|!settings reset:True`

## Mistakes in a command. $word is what the player typed.

use-digits = Use digits from 1 to { $highest }.
not-a-digit = “{ $word }” is not a whole number. { use-digits }
not-a-color = “{ $word }” is not a whole number or a color of mine. Use digits from 1 to { $highest }, or { $colors }.
digit-too-low = “{ $word }” is too low. { use-digits }
digit-too-high = “{ $word }” is too high. { use-digits }
number-too-high = “{ $word }” is too high. Use digits from 1 to { $highest }, either all run together or all apart.
too-few-digits =
    { $given ->
        [0] Too few digits: the code has { $wanted }, and you gave none.
       *[other] Too few digits: the code has { $wanted }, and you gave { $given }.
    }
too-many-digits = Too many digits: the code has { $wanted }, and you gave { $given }.
repeated-digit = { $digit } is there twice, and this game allows no repeats.
unknown-option = “{ $word }” is not an option. There are `classic`, `-n`, `-r`, `-c`, `--no-repeats`, `--hard`, `--turns`, `--solo` and `--shared`.
not-for-puzzles = “{ $word }” is not an option of a puzzle. There are `easy`, `hard`, `-n`, `-c`, `--no-repeats`, `--solo`, `--shared`.
no-such-puzzle = That board has no such puzzles. They take { $least } to { $most } digits.
puzzle-colors = `{ $level }` needs { $with } colors or more, or { $without } with `--no-repeats|no-repeats:True`.
bare-number = “{ $word }” needs an option before it: `-n` for digits, `-r` for rounds or `-c` for colors.
repeated-option = “{ $word }” is given twice. Give each option once.
option-takes = `{ $short }` (`{ $long }`) takes a whole number from { $least } to { $most }.
# $takes is the sentence above.
missing-value = A number is missing: { $takes }
not-a-number = “{ $word }” is not a whole number. { $takes }
out-of-range = “{ $word }” is out of range. { $takes }
contradiction = “{ $word }” and “{ $other }” contradict each other. Choose one.
too-few-colors = With `--no-repeats|no-repeats:True`, { $colors } colors make at most { $colors } digits, not { $digits }. Lower `-n|digits:`, or allow `--repeats|no-repeats:False`.
unexpected-word = “{ $word }” does not belong there. Send it like `!{ $usage }`.
bot-as-racer = A bot cannot race. Name only people.
not-a-mention = “{ $word }” is not a player. Type `@` and pick them from the list.
bad-removal = Name one player, and nothing else: `!top remove @player|!top remove:@player` · `!top restore @player|!top restore:@player`
bad-score = A score is two whole numbers, in place and then out of place: `!score 1 2|!score in-place:1 out-of-place:2`
    .by-button = A score is two whole numbers, in place and then out of place, such as `1 2`.
code-in-the-open = Everyone here can read a code that is typed in the chat. Send just `!setcode`, and enter a new one in the form.
unknown-topic = There is no help on “{ $word }”. Topics: { $topics }.
option-does-not-fit = `{ $option }` must fit `-n`, `-c` and the other options. { $cause }
unknown-setting = “{ $word }” is not a setting. There are { $keys } and `reset`.
bad-prefix = A prefix is 1 to { $most } characters with no space, backtick or `@`, and starts with neither `/` nor a digit: `!settings prefix ?|!settings prefix:?`
no-defaults = Name the options for new games: `!settings defaults -n 5 --solo|!settings defaults:-n 5 --solo`
bad-channels = Give `all`, or 1 to { $most } channel mentions: type `#` and pick each from the list. A category is `<#ID>`.
bad-setting = `{ $key }` does not take that. Send it like { $example }.
bad-language = I do not speak “{ $word }”. Choose `auto`, or one of these: { $languages }
no-language = Name a language after that, or `auto`: { $languages }
other-time-zone = Give the time in my time zone, which is { $zone }.
unknown-channel = This server has no channel with the id { $id }. Type `#` and pick one from the list, or copy the id again. For an archived thread, post in it first.
channel-takes-no-messages = A forum or a category cannot take the post. Choose a text channel or a thread.
near-miss = “{ $word }” is not a command. Did you mean `!{ $command }`?
unknown-button = That button or command is out of date. Use the newest board, or start a new game.

## Refusals. $when reads like "in 5 minutes".

no-game = You have no open game here. Start one with `!mastermind`.
race-is-private = A race is played on your private board. Press Play on its card.
race-is-elsewhere = You are racing in { $channel }. Give that up on its board, or end the game here with `!giveup`.
daily-is-private = Your daily is played on its private board: `!daily`
solo-game-open = You already have an open game here.
solo-game-open-terminal = You already have an open game here. See it with `!board`, or end it with `!giveup`.
shared-game-open = A shared game is open. If nobody guesses, you may end it { $when }.
shared-game-open-to-end = A shared game is open. You may end it, and start anew.
not-the-starter = Only its starter or a manager can end this game now. Anyone can after 10 minutes with no guess ({ $when }).
game-over = That game is over. Start another with `!mastermind`.
    .by-button = That game is over.
daily-over = That daily is over. There is a new one each day.
game-gone = That game is no longer here. Start another with `!mastermind`.
    .by-button = That game is no longer here.
not-your-game = That is someone else's game. Start your own with `!mastermind`.
    .by-button = That is someone else's game.
not-your-guess = Only the player who typed that code can guess it. Send your own with `!guess`.
already-guessed = `{ $guess }` is already on the board. It cost no round.
breaks-clue = In hard mode a guess must fit every clue. Yours breaks this one: `{ $guess }` had { score }.
not-your-turn = You made the last guess. Let someone else have a turn, or guess again { $when }.
setter-cannot-play = You set this code, so the guessing is up to the others.
code-length = A code has { $least } to { $most } digits.
no-hints = There are no hints in a daily or a race.
no-cracking = I crack no code of this size while your daily or race is open. Finish that first, or choose another size.
solver-busy = The solver is busy, try again in a moment.
nothing-to-review = You have no finished game here to review. Finish one first.
not-while-racing = You can review your board once the race is over.
nothing-to-compare = Only those who have played this code to its end can compare games.
bot-is-guessing = In your game here, I do the guessing. Answer with `!score 1 2|!score in-place:1 out-of-place:2`, or stop with `!giveup`.
bot-is-not-guessing = I am not guessing a code of yours here. Start with `!crack`.
bot-has-not-asked = No guess of mine is waiting for an answer. See `!board`.
    .by-button = No guess of mine is waiting for an answer.
out-of-turn = That button is from another round. See `!board`.
    .by-button = That button is from another round.
impossible-score = That score is impossible for `{ $guess }`: no code gives it { $in_place } in place and { $out_of_place } out of place. Please count again.
nothing-to-undo = There is no answer to take back yet.
too-many-undos = This game has had too many changes of mind. Answer on, or stop with `!giveup`.
    .by-button = This game has had too many changes of mind. Answer on, or give it up.
daily-taken = You have had your attempt at today's daily. The next comes { $when }.
already-shared = You have shared this daily here already.
read-only = You may not send messages here, so I post nothing for you. Use a channel where you can write.
needs-company = That takes other people, so it works in a server or a group chat.
needs-discord = That works only on Discord.
needs-server = Settings belong to a server that has added the bot, or to your DM with it. Use this there.
server-setting = That setting belongs to a server. In a DM, you can set `board` and `language`.
needs-manager = That takes the Manage Server permission.
not-a-member = That player is on no leaderboard here. `!top` shows who is.
not-removed = No manager has removed that player here. Whoever has dropped out after 30 idle days is back with their next command.
post-needs-bot = The daily post could never come: this server has added only my commands. Add the bot too, and then set it again: { $link }
post-needs-view = The daily post could never come: I cannot view this channel. Add the bot to its permissions, with View Channel and Send Messages, or choose another.
already-hosting = You already host this race. You can end it once the others have finished, or 10 minutes after its start.
too-many-racers = A race takes at most { $most } racers.
not-invited = This race is for the players named. Start your own with `!race`.
    .by-button = This race is for the players named.
race-taken = You have had your attempt at this race. Start your own with `!race`.
    .by-button = You have had your attempt at this race.
race-over = That race is over.
race-is-young = Someone has not finished yet. You can end the race once they have, or { $when }.
race-not-idle = Only its host or a manager can end this race now. Anyone can after 10 idle minutes ({ $when }).
wrong-channel = In this server, Mastermind is played in { $channels }.
channel-busy = I am too busy in this channel, and skip new commands until I have caught up.
too-many-commands = You are sending commands faster than I can answer. I skip your new ones until I have caught up.
fault = Sorry, something went wrong on my side, and that did not count. Please try again.
fault-but-counted = Sorry, something went wrong on my side, but your move counted. See `!board`.
    .by-button = Sorry, something went wrong on my side, but your move counted.
fault-may-have-counted = Sorry, something went wrong on my side, and I cannot tell whether that counted. Please check before you try again.

## Commands, as help and Discord list them. `.arguments` is what follows the name in help.

command-mastermind = Start a game
command-guess = Make a guess
    .arguments = 1 2 3 4|code:1234
command-board = Show the board
command-giveup = End it and see the code
command-help = Read more
    .arguments = TOPIC|topic:
command-hint = Get a clue and a guess
command-review = Go over your last game
command-puzzle = Solve a puzzle
    .arguments = hard|level:hard
command-crack = Let the bot guess your code
command-score = Answer the bot's guess
    .arguments = 1 2|in-place:1 out-of-place:2
command-undo = Take back your last answer
command-reveal = Find your wrong answer
    .arguments = 1 2 2 5|code:1225
command-daily = Play today's code
command-race = Race for one code
    .arguments = @friends|players:@friends
command-setcode = Set a code for the others
command-stats = Show a player's record
    .arguments = @player|player:@player
command-top = Show the best players here
    .arguments = week|period:week
command-forget = Delete your data
command-settings = Show or change settings

## The options of slash commands. These and the commands above are each one plain line, of at most 100 letters.

option-digits = Length of the code
option-rounds = Number of guesses
option-colors = The highest digit
option-no-repeats = No digit appears twice
option-hard = Guesses must fit all clues
option-classic = As in the board game: 4 digits, 6 colors
option-turns = In a shared game, nobody guesses twice in a row
option-scope = Your own game, or everyone's
option-level = easy takes one row at a time, and hard takes rows together
option-players = Mention the racers, or leave empty for anyone
option-code = The digits, such as 1225
option-period = Which leaderboard to show in full
option-remove = For managers: a player to take off the leaderboards here
option-restore = For managers: a removed player to put back on the leaderboards here
option-page = For a long game
option-topic = What to explain
option-player = Whose statistics
option-in-place = Right digits in the right position
option-out-of-place = Right digits in a wrong position
option-reset = Go back to the bot's own defaults
option-prefix = What text commands start with, such as ?
option-defaults = Options for new games, such as -n 5 --solo
option-channels = Where to play: #channel mentions, or all
option-board = How boards look: pegs, or plain for screen readers
option-bare-guesses = Whether digits alone in the chat can be a guess: on or off
option-daily = The daily post: here or a #channel, and a time such as 09:00. Or auto, or off
option-language = The language of all that is public here, such as de, or auto

## Buttons and forms. These are plain text. Guess stands beside three keys, and has at most 9 letters. A form's title
## and label have at most 45.

# It opens the form for a guess, or sends the digits that have been tapped.
button-guess = Guess
# The player answers the bot's guess.
button-score = Score
button-set-code = Set code
button-hint = Hint
button-give-up = Give up
button-confirm-give-up = Yes, give up
button-keep-playing = Keep playing
button-erase = ⌫
button-undo = Undo
# Older rows of a long board.
button-older = Older
button-show = Show game
button-reveal = Reveal
button-race = New race
button-review = Review
button-compare = Compare
button-more = More
button-share = Share
button-play = Play
button-start = New game
button-daily = Daily
button-puzzle = Puzzle
button-another-puzzle = Another puzzle
button-week = Week
button-month = Month
# It ends a race.
button-end = End
button-play-again = Play again
button-my-own-game = My own game
# It gives up the channel's open game, and starts another.
button-start-anew = Start anew
button-forget = Delete my data
form-guess = Make a guess
form-guess-label = Your guess
form-shape =
    { $digits ->
        [one] 1 digit from 1 to { $colors }
       *[other] { $digits } digits, each from 1 to { $colors }
    }
form-shape-no-repeats = { $digits } different digits from 1 to { $colors }
form-guess-placeholder = The digits, with or without spaces
form-score = Score my guess
form-score-label = In place, then out of place
form-score-placeholder = Two numbers, such as 1 2
form-reveal = Find the wrong answer
form-set-code = Set a code
form-code-label = Your secret code
form-any-length = 1 to { $most } digits, each from 1 to { $colors }
form-any-length-no-repeats = Any number of different digits from 1 to { $colors }

## Under the bot's name, and in the terminal

status-slash = Play with /mastermind
status-slash-or-text = Play with /mastermind or { $prefix }mastermind
terminal-offer-another = `!{ $command }` starts another game.
terminal-offer-review = `!review` goes over this one.
terminal-offer-leave = Press Enter to leave.

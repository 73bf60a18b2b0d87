# Japanese, machine-made. en.ftl explains each message.

## Read without Fluent

language-names = 日本語, にほんご, Japanese, Nihongo
number-example = 1,234.5
typed-help = ヘルプ へるぷ 遊び方
typed-and = と
typed-greetings = こんにちは こんばんは おはよう ねえ やあ
typed-colors = 赤 赤色 あか あかいろ アカ レッド, 橙 橙色 だいだい だいだいいろ ダイダイ オレンジ オレンジ色 おれんじ, 黄 黄色 き きいろ キイロ イエロー, 緑 緑色 みどり みどりいろ ミドリ グリーン, 青 青色 あお あおいろ アオ ブルー, 紫 紫色 むらさき むらさきいろ ムラサキ パープル, 茶 茶色 ちゃ ちゃいろ チャイロ ブラウン, 黒 黒色 くろ くろいろ クロ ブラック, 白 白色 しろ しろいろ シロ ホワイト

## Phrases

someone = 誰か
a-player = プレイヤー
score = { $in_place }ヒット { $out_of_place }ブロー
legend = { $in_place } ヒット  { $out_of_place } ブロー
rules =
    { $digits }桁 1〜{ $colors }{ $repeats ->
        [no] ・重複なし
       *[yes] {""}
    }{ $hard ->
        [yes] ・ハード
       *[no] {""}
    }{ $turns ->
        [yes] ・交代制
       *[no] {""}
    }
rounds = { $rounds }手まで
guesses = { $guesses }手
points = { $points }点
percent = { $percent }%
skill = 実力 { percent }
date = { $month }月{ $day }日
code-was = 答えは **{ $code }** でした

## A board's title

title-solo = { $owner } の**ソロ** · { $rules }
title-solo-alone = **ソロ** · { $rules }
title-shared = **協力ゲーム** · { $rules }
title-friend = { $owner } の**出題** · { $rules }
title-crack = { $owner } の**答えを推理** · { $rules }
title-crack-alone = **あなたの答えを推理** · { $rules }
title-daily = **デイリー** { $date } · { $rules }
title-race = **レース** · { $rules }
puzzle-of-level =
    { $hard ->
        [yes] 難しいパズル
       *[no] やさしいパズル
    }
title-puzzle = **{ $puzzle }** · { $rules }
title-puzzle-solo = { $owner } の**{ $puzzle }** · { $rules }

## What has just happened

started-press = 準備OK！「予想」を押してください。
started-tap = 数字を{ $digits }個選び、「予想」で決定。
started-tap-or-type = 「予想」で入力フォームも開けます。
digits-can-repeat = 同じ数字が何度も入ることがあります。
marks-show-no-positions = 印は個数だけで、位置は示しません。
started-type = 準備OK！{ $digits }桁の数字を送ってください。
started-crack = 答えを考えてください。当てます！
started-puzzle = 判定に合う答えは1つだけ。どれでしょう？
scored = **{ $guess }** → { score }
undone = 直前の判定を取り消しました。
give-up = **降参しますか？**
give-up-daily = **降参しますか？** 今日は再挑戦できず、連勝も途切れます。
give-up-race = **降参しますか？** レースから脱落します。
give-up-shared = **降参しますか？** 全員のゲームが終わります。

## How a game stands

older-rows = … 前の{ $rows }手
older-rows-by-command = { older-rows }（`!board { $page }|!board page:{ $page }`）
    .by-button = { older-rows }
rounds-left = **残り{ $rounds }手**
rounds-left-assisted = { rounds-left } · ヒントあり
you-cracked-it = 🎉 { guesses }で正解です！
you-cracked-it-assisted = 🎉 { guesses }で正解です！（ヒントあり）
player-cracked-it = 🎉 { $player } さんが{ guesses }で正解！
player-cracked-it-assisted = 🎉 { $player } { guesses }で正解（ヒントあり）
out-of-rounds = 手数が尽きました。
given-up = 降参しました。
stopped = レースは終了しました。
daily-overdue = 期限を過ぎました。
code-after-race = 答えはレース終了後に発表します。
next-daily = 次の出題は{ $when }
next-daily-is-out = 新しい問題が{ $when }に出ました

## The bot guessing

bot-thinking = 次の予想を考えています。
bot-asking =
    { still-possible }
    私の予想は **{ $guess }** です。
    `!score` に続けて、ヒット数、ブロー数を送ってください。
    .by-button =
        { still-possible }
        私の予想は **{ $guess }** です。「判定」を押してください。
bot-stumped = 判定が矛盾していて、合う答えがありません。`!undo` で1つ取り消すか、`!reveal` で答えを教えてください。間違いを探します。
    .by-button = 判定が矛盾していて、合う答えがありません。「取り消す」でやり直すか、「答え合わせ」で間違いを探しましょう。
bot-cracked-it = { guesses }で当てました。
bot-out-of-rounds = 🎉 手数が尽きました。あなたの勝ち！
player-beat-the-bot = 🎉 手数が尽きました。{ $player } さんの勝ち！
answer-wrong = { $row }手目が判定ミス：`{ $guess }` は{ score }でした。
answers-wrong-more = … ほか{ $count }件
answers-right = 判定に間違いはありませんでした。

## Hints and reviews

still-possible = 候補は残り{ $codes }通りです。
hint-count = 💡 { still-possible }
hint-guess = おすすめは **{ $guess }**
hint-in-brief = 💡 { hint-guess }
hint-probe = 正解にはなりませんが、より絞れます。
hint-outdated = `{ $guess }` より前のヒントです。もう一度ヒントを使うと更新されます。
hint-asked-by = { $player } さんがヒントを使いました。
hint-sampled = 候補数は正確です。おすすめは、一部を調べた中での最善手です。
hint-step = 💡 **ステップ { $number }/{ $steps }：** { $step }
reason-one-row = { $row } から、{ $fact }とわかります。
reason-rows = { $rows } と { $last } から、{ $fact }とわかります。
fact-absent = { $digit }はない
fact-several-absent = { $digits }, { $last }はどれもない
fact-present = { $digit }がある
fact-several-present = { $digits }, { $last }はどれもある
fact-at = 左から{ $position }番目は{ $digit }だ
grade-best = 最善
grade-good = 好手
grade-weak = 疑問手
grade-wasted = 悪手
review-turn = **{ $grade }** 残り{ $codes }通り
review-turn-won = **{ $grade }** 正解
review-page = { $page }/{ $pages }ページ
review-more = { $page }/{ $pages }ページ。続き：`!review { $next }|!review page:{ $next }`
review-empty = 予想がないので、実力も運も測れません。
review-skill = **{ skill }**
review-skill-assisted = **{ skill }**（ヒントあり）
review-flawless = どの手も私と互角でした。
review-sound = どの手も堅実でした。
review-overlooked = **{ $row }手目**の見落とし：{ $reason }
review-tells-more = **{ $row }手目**：`{ $better }` ならもっと絞れる見込みでした。
review-could-have-won = **{ $row }手目**：`{ $better }` なら当たる可能性がありました。
review-only-code = **{ $row }手目**：判定に合うのは `{ $better }` だけでした。
luck-very-bad = かなり不運でした。
luck-bad = 不運でした。
luck-even = 運は人並みでした。
luck-good = 幸運でした。
luck-very-good = かなり幸運でした。

## A puzzle's worked solution

solution-legend = ↳ 各位置に残っている候補
step-positions = 各位置の候補：{ $positions }
step-ruled-out = 除外済み：{ $digits }
step-one-more = { $nth }つ目の{ $digit }
step-out = **{ $out }** はありません。
step-no-marks = { $row } には印がないので、{ step-out }
step-marks-are-taken = { $row } の印は判明済みの { $digits } の分なので、{ step-out }
step-marks-need = { $row } で印がつけるのは { $digits } だけなので、**{ $digits }** があります。
step-none-in-place = { $row } に●はないので、どの数字もその位置には入りません。
step-places-are-taken = { $row } の●は { $placed } の分なので、{ $others } はどれも位置が違います。
step-places-need = { $row } で●になれるのは { $placed } だけなので、この位置が確定です。
step-must-be-in-place = { $digit } はあり、{ $row } に○はないので、**{ $digit }** はその位置です。
step-cannot-be-in-place = { $row } の { $digit } は●になれず、○もないので、**{ $digit }** はありません。
step-rows-fill-the-code = { $row } と { $other } に共通の候補はなく、印の合計で全桁が埋まるので、使えるのは **{ $digits }** だけです。
step-same-marks = { $row } で印がつけるのは { $shared } だけです。{ $other } にも { $shared } があり印は増えないので、{ step-out }
step-more-marks = { $row } は { $other } より印が多く、{ $shared } は共通なので、差の分の **{ $digits }** があります。
step-others-add-none = すると { $other } の印はすべて { $shared } の分なので、{ step-out }
step-more-in-place = { $row } は { $other } より●が多く、違う位置で合えるのは { $placed } だけなので、確定です。
step-used-up = 位置が決まった **{ $digits }** を他の位置から消します。
step-code-is-full = これで全桁です。答えは **{ $digits }** の並べ替えです。
step-only-digits-left = 残りは **{ $digits }** だけなので、すべて使われています。
step-last-positions = { $digit } が入れる位置は他にありません：{ $placed }
review-legend = { $grades } · 数字：残りの候補

## The daily, and a friend's code

daily-invitation = **デイリー**は全員同じ問題なので、非公開で遊びます。挑戦は1回だけです。
confirm-guess = **{ $guess }** を予想しますか？
play-in-private = ここでは全員に見えるため、予想には使いませんでした。「プレイ」を押して、専用の盤面で予想してください。
review-invitation = 最後のゲームはデイリーです。振り返りにはコードが出るため、非公開で開きます。
earned-points = **{ points }**
earned-place = { $players }人中{ $rank }位
share-cracked = **デイリー** { $date } · { $player } · { $guesses }/{ $rounds }
share-failed = **デイリー** { $date } · { $player } · X/{ $rounds }
share-compare = プレイを終えると、解き方を比較できます。
compare-you = あなた
compare-bot = ボット
compare-beat-the-bot = 🏅 ボットに勝ちました！
compare-nobody-else = ここではまだ他に終えた人はいません。
daily-streak = デイリー連勝：{ $days }日
set-code-invitation = みんなに出題しましょう。入力した答えは誰にも見えません。
seen-by-nobody-else = ⚠️ このサーバーでは返信が非公開になるため、ほかの人には見えません。グループDMで試すか、管理者にボットの追加を頼んでください。

## Races

race-title = 🏁 { $host } さん主催の**レース**
race-rules = { $rules } · { rounds }
race-open-to-all = 誰でも自分の盤面で参加できます。
race-open-to-named = 「プレイ」で自分専用の盤面が開きます。
race-end-shows-results = 参加者が「終了」を押すと結果が出ます。
race-wait-for-all = 全員が終わったら、参加者が「終了」を押すと結果が出ます。
race-all-finished = **全員が終わりました。** { race-end-shows-results }
race-closed = このレースは終了しました。
racer-cracked = { $player } · { $guesses }手で正解
racer-playing = { $player } · 現在{ guesses }
racer-failed = { $player } · 脱落
race-invited = 招待：{ $players }
racer-absent = { $player } · 開始前
racers-more = … ほか{ $count }人
result-title = 🏁 **レース終了**
result-cracked = `{ $rank }` { $player } · { guesses } { $time }
result-failed = `–` { $player } · 正解ならず
result-absent = `–` { $player } · 不参加

## Statistics and tables

stats-title = { $player } さんの**戦績**
stats-empty = ランク対象の記録はまだありません。`!daily` か標準ルールのソロで遊びましょう。
    .by-button = ランク対象の記録はまだありません。デイリーなどが対象です。
stats-ranked = ランク対象：{ $games }戦（勝率{ $percent }%）
stats-skill = デイリーの平均{ skill }
stats-average = 正解まで平均{ $average }手（ボット：{ $solver }手）
stats-bars = 手数ごとの正解数
stats-bar = `{ $guesses }` { $bar } { $wins }
stats-streak = デイリー連勝：{ $days }日（最高{ $best }日）
stats-unranked = ランク対象外：{ $games }戦{ $wins }勝
top-today = 今日
top-yesterday = 昨日
top-week = 今週
top-month = 今月
top-all = 通算
top-title =
    { $players ->
        [0] **{ $period }**
       *[other] **{ $period }** · { $players }人
    }
top-points = `{ $rank }` { $player } · { points }
top-cracked = `{ $rank }` { $player } · { $guesses }/{ $rounds } (+{ $points })
top-failed = `–` { $player } · 正解ならず
top-sharpest = 🎯 実力トップ： { $player } · { percent }
top-empty = デイリーを終えた人はいません。
top-races = **レース勝利数**
top-race-wins = `{ $rank }` { $player } · { $wins }勝
top-scoring = デイリーの得点は「{ $full }−手数」です。
removed = { $player } さんをランキングとデイリー投稿から外しました。ここではプレイが数えられません。本人の戦績は残ります。元に戻すには：`!top restore @player|!top restore:@player`
restored = { $player } さんをランキングとデイリー投稿に戻しました。

## The daily post

post-title = ☀️ { $date }の**デイリー**です。
post-streak = 🔥 このサーバーは**{ $days }日連勝中**
post-today = **{ top-today }** · { $finished }人が終了
post-still-playing = ⏳ { $players }人が挑戦中
post-best = 👑 { $player } · { $guesses }/{ $rounds }
post-cracked = `{ $rank }` { $player } · { $guesses }/{ $rounds }
post-not-cracked = 正解ならず：{ $players }人
post-more = … ほか{ $count }人
post-may-change = 01:00までは結果が変わることがあります。
post-how-to-move = この投稿は毎日、最初のデイリーが終わるとここに届きます。管理者は別のチャンネルで `!settings daily here 09:00|!settings daily:here 09:00` を送ると移動でき、`!settings daily off|!settings daily:off` で停止できます。
post-week = **今週の途中経過**
post-last-week =
    { $winners ->
       *[other] **先週の優勝者**
    }
post-winner = 🏆 { $player } · { points }

## Being forgotten

forget-press = あなたのゲーム、戦績、連勝記録を完全に削除し、協力ゲームからも名前を消します。よろしければボタンを押してください。
forget-press-or-send = あなたのゲーム、戦績、連勝記録を完全に削除し、協力ゲームからも名前を消します。よろしければボタンを押すか、`!forget confirm` を送ってください。
forgotten = データを削除しました。参加済みの記録だけは、今日のデイリーでは0時（{ $zone }）まで、レースや自分が出題したゲームでは終了まで残ります。管理者によるランキングからの除外も残ります。
privacy-policy = プライバシーポリシー: { $link }

## A server's settings

settings-title = **設定**
settings-saved = **設定**を保存しました
settings-prefix = プレフィックス：`{ $prefix }`
settings-defaults-solo = デフォルト：{ $rules }・{ rounds }・ソロ
settings-defaults-shared = デフォルト：{ $rules }・{ rounds }・協力
settings-channels = チャンネル：{ $channels }
settings-channels-all = チャンネル：すべて
settings-channels-gone = チャンネル：すべて（指定したチャンネルがもう存在しないため）
settings-board-pegs = 盤面：ピン（pegs）
settings-board-plain = 盤面：テキスト（plain）
settings-bare-guesses-on = 数字だけの予想：オン
settings-bare-guesses-off = 数字だけの予想：オフ
settings-language = 言語：{ $language }
settings-language-auto = 言語：{ $language }（自動）
settings-daily = デイリー投稿：{ $channel } { $time }（{ $zone }）
settings-daily-auto = デイリー投稿：自動（{ $channel }）
settings-daily-auto-no-home = デイリー投稿：自動（次に公開ゲームか結果の共有があったチャンネル）
settings-daily-off = デイリー投稿：オフ
settings-daily-cut-off = ⚠️ 前回の投稿は送信中に途切れたため、届いていないかもしれません。
settings-daily-gone = ⚠️ 前回の投稿に失敗しました。チャンネルがもうありません。選び直してください。
settings-daily-forbidden = ⚠️ 前回の投稿に失敗しました。Discordに書き込みを拒否されました。チャンネルへのアクセス権と、タイムアウト中でないかを確認してください。
settings-daily-refused = ⚠️ 前回の投稿はDiscordに拒否されました。テキストチャンネルかどうかと、AutoModのルールを確認してください。
settings-how = 変更方法：`!help settings|!help topic:settings`

## Help

greeting = 👋 私が隠した答えを当ててください。`!mastermind` でスタート、ルールは `!help` でどうぞ。
help-basics = **マスターマインド**（ヒット＆ブロー）
    1〜9の数字を並べた答えを当てます。数字も位置も合えばヒット（{ $in_place }）、位置だけ違えばブロー（{ $out_of_place }）。判定は個数だけで、どの位置かはわかりません。数字の重複もあります（二重には数えません）。

    答えが `1 2 2 5` なら：
    `3 1 2 2` → 1ヒット 2ブロー
    `2 2 2 2` → 2ヒット 0ブロー
help-command = `!{ $usage }` { $summary }
help-topics = トピック：{ $topics }
help-options-title = **オプション** 例：`!mastermind -n 5 -r 8|!mastermind digits:5`
help-options-title-terminal = **オプション** 例：`mastermind play -n 5 -r 8`
help-digits = `-n|digits:` 桁数 { $least }〜{ $most }（{ $usual }）
help-rounds = `-r|rounds:` 手数 { $least }〜{ $most }（{ $usual }）
help-colors = `-c|colors:` 最大の数字 { $least }〜{ $most }（{ $usual }）
help-switches =
    `classic|classic:True` 4桁・6色
    `--no-repeats|no-repeats:True` 重複なし
    `--hard|hard:True` 全判定に合う予想のみ
help-switches-discord =
    `--solo|scope:solo` ひとりで遊ぶ
    `--shared|scope:shared` みんなで協力
    `--turns|turns:True` 連続予想は不可
    `--repeats|no-repeats:False`、`--no-hard|hard:False`、`--no-turns|turns:False` でサーバーのデフォルトを解除します。
help-coach = **ヒントと振り返り**
    ヒントは手数に入りませんが、勝ってもランク対象外です。振り返りでは各手の絞り込みの期待値を私の手と比べ、最善・好手・疑問手・悪手で評価します。実力はその平均、運は期待以上に絞れたかどうかです。
help-puzzle = **パズル**
    判定済みの行がいくつか示され、すべてに合う答えは1つだけです。予想は3回まで。運は要りません。易しい問題は1行ずつ、難しい問題は行を比べて解きます。ヒントは次の一歩を、振り返りは全手順を示します。
help-crack = **ボットが推理**
    答えを思い浮かべてください。私が予想するたびに、ヒット数、ブロー数の順で判定してください。
help-crack-terminal = { help-crack }`mastermind crack` で始めます。
help-daily = **デイリー**
    全員共通の問題が毎日0時（{ $zone }）に出ます。挑戦は1回、ヒントなし、期限は翌日の1時です。盤面は非公開で、どのサーバーやDMでも続けられます。毎日勝って連勝を伸ばしましょう。
help-friends = **友達と遊ぶ**
    レースでは同じ問題を各自の盤面で解きます。手数の少ない人が勝ち、同じならタイム勝負です。相手を指名しなければ誰でも参加できます。
help-stats = **戦績**
    デイリーと標準ルールのソロがランク対象です（ヒントありの勝ちは除く）。降参と30日間の放置は負けになります。
    `!top all|!top period:all` は通算です。管理者用：`!top remove @player|!top remove:@player` · `restore`
help-setting-prefix = `!settings prefix ?|!settings prefix:?`
help-setting-defaults = `!settings defaults -n 5 --solo|!settings defaults:-n 5 --solo`
help-setting-channels = `!settings channels #a #b|!settings channels:#a #b` か `all`
help-setting-board = `!settings board plain|!settings board:plain` か `pegs`
help-setting-bare-guesses = `!settings bare-guesses off|!settings bare-guesses:off` か `on`
help-setting-daily = `!settings daily here 09:00|!settings daily:here 09:00`、`auto` か `off`
help-setting-language = `!settings language de|!settings language:de` か `auto`
help-settings = **設定**（「サーバー管理」権限が必要）
    { $settings }
    `!settings reset|!settings reset:True`
    デフォルトは丸ごと上書きされます。プレフィックスは私へのメンションで代用できます。
help-settings-dm = このDMの**設定**
    { $settings }
    `!settings reset|!settings reset:True`

## Mistakes in a command

use-digits = 1〜{ $highest }の数字を使ってください。
not-a-digit = 「{ $word }」は整数ではありません。{ use-digits }
not-a-color = 「{ $word }」は整数でも使える色でもありません。1〜{ $highest }の数字か、次の色を使ってください：{ $colors }
digit-too-low = 「{ $word }」は小さすぎます。{ use-digits }
digit-too-high = 「{ $word }」は大きすぎます。{ use-digits }
number-too-high = 「{ $word }」は大きすぎます。1〜{ $highest }の数字を、全部続けるか全部区切って入力してください。
too-few-digits =
    { $given ->
        [0] 数字がありません。答えは{ $wanted }桁です。
       *[other] { $wanted }桁必要です（入力は{ $given }桁）。
    }
too-many-digits = 桁が多すぎます。答えは{ $wanted }桁、入力は{ $given }桁です。
repeated-digit = { $digit }が重複しています。このゲームは重複なしです。
unknown-option = 「{ $word }」というオプションはありません。使えるのは `classic`、`-n`、`-r`、`-c`、`--no-repeats`、`--hard`、`--turns`、`--solo`、`--shared` です。
not-for-puzzles = 「{ $word }」はパズルのオプションではありません。使えるのは `easy`, `hard`, `-n`, `-c`, `--no-repeats`, `--solo`, `--shared` です。
no-such-puzzle = その盤面ではそのパズルを作れません。{ $least }〜{ $most }桁にしてください。
puzzle-colors = `{ $level }` は{ $with }色以上、`--no-repeats|no-repeats:True` なら{ $without }色以上です。
bare-number = 「{ $word }」の前にオプションが必要です。桁数は `-n`、手数は `-r`、色数は `-c` です。
repeated-option = 「{ $word }」が重複しています。各オプションの指定は1回だけです。
option-takes = `{ $short }`（`{ $long }`）には{ $least }〜{ $most }の整数を指定してください。
missing-value = 数値がありません。{ $takes }
not-a-number = 「{ $word }」は整数ではありません。{ $takes }
out-of-range = 「{ $word }」は範囲外です。{ $takes }
contradiction = 「{ $word }」と「{ $other }」は一緒に使えません。どちらかを選んでください。
too-few-colors = `--no-repeats|no-repeats:True` では{ $colors }色なら{ $colors }桁までで、{ $digits }桁にはできません。`-n|digits:` を減らすか、`--repeats|no-repeats:False` にしてください。
unexpected-word = 「{ $word }」はここでは使えません。`!{ $usage }` のように送ってください。
bot-as-racer = ボットはレースに出られません。プレイヤーを指名してください。
not-a-mention = 「{ $word }」はプレイヤーではありません。`@` を入力して一覧から選んでください。
bad-removal = プレイヤーを1人だけ指定してください：`!top remove @player|!top remove:@player` · `!top restore @player|!top restore:@player`
bad-score = ヒット数、ブロー数の順に整数を2つ入力してください。例：`!score 1 2|!score in-place:1 out-of-place:2`
    .by-button = ヒット数、ブロー数の順に整数を2つ入力してください。例：`1 2`
code-in-the-open = チャットに書いた答えは全員に見えてしまいます。`!setcode` だけを送り、フォームに別の答えを入力してください。
unknown-topic = 「{ $word }」のヘルプはありません。トピック：{ $topics }
option-does-not-fit = `{ $option }` は `-n` や `-c` などのオプションに合わせてください。{ $cause }
unknown-setting = 「{ $word }」という設定はありません。使えるのは { $keys } と `reset` です。
bad-prefix = プレフィックスは1〜{ $most }文字です。空白、バッククォート、`@` は使えず、`/` や数字では始められません。例：`!settings prefix ?|!settings prefix:?`
no-defaults = 新しいゲームのオプションを指定してください。例：`!settings defaults -n 5 --solo|!settings defaults:-n 5 --solo`
bad-channels = `all` か、1〜{ $most }個のチャンネルを指定してください。`#` を入力すると一覧から選べます。カテゴリーは `<#ID>` と書きます。
bad-setting = `{ $key }` にその値は使えません。例：{ $example }
bad-language = 「{ $word }」には対応していません。`auto` か、次から選んでください：{ $languages }
no-language = 続けて言語か `auto` を指定してください：{ $languages }
other-time-zone = 時刻は私のタイムゾーン（{ $zone }）で指定してください。
unknown-channel = このサーバーに ID が { $id } のチャンネルはありません。`#` を入力して一覧から選ぶか、ID をコピーし直してください。アーカイブ済みのスレッドには、先に投稿してください。
channel-takes-no-messages = フォーラムやカテゴリーには投稿できません。テキストチャンネルかスレッドを選んでください。
near-miss = 「{ $word }」というコマンドはありません。もしかして `!{ $command }` ですか？
unknown-button = そのボタンまたはコマンドは古くなっています。最新の盤面を使うか、新しいゲームを始めてください。

## Refusals

no-game = ここで進行中のゲームはありません。`!mastermind` で始めましょう。
race-is-private = レースは自分専用の盤面で遊びます。レースのカードの「プレイ」を押してください。
race-is-elsewhere = { $channel } でレース中です。レースはその盤面で降参できます。ここのゲームを終えるには `!giveup` を使ってください。
daily-is-private = デイリーは専用の盤面でどうぞ：`!daily`
solo-game-open = すでに進行中のゲームがあります。
solo-game-open-terminal = すでに進行中のゲームがあります。`!board` で表示、`!giveup` で降参できます。
shared-game-open = 協力ゲームが進行中です。予想がなければ、{ $when }に終了できます。
shared-game-open-to-end = 協力ゲームが進行中です。終了して新しく始めることもできます。
not-the-starter = 今は始めた人か管理者だけが終了できます。10分間予想がなければ、{ $when }には誰でも終了できます。
game-over = そのゲームは終了しました。`!mastermind` で次を始めましょう。
    .by-button = そのゲームは終了しました。
daily-over = そのデイリーは終了しました。毎日新しい問題が出ます。
game-gone = そのゲームはもうありません。`!mastermind` で次を始めましょう。
    .by-button = そのゲームはもうありません。
not-your-game = ほかの人のゲームです。自分のゲームは `!mastermind` で始められます。
    .by-button = ほかの人のゲームです。
not-your-guess = この予想を確定できるのは入力した人だけです。自分の予想は `!guess` で送れます。
already-guessed = `{ $guess }` はすでに盤面にあります。手数には入りません。
breaks-clue = ハードでは全判定に合う予想が必要です。次の判定と矛盾しています：`{ $guess }` は{ score }
not-your-turn = 続けて予想はできません。ほかの人に譲るか、{ $when }にもう一度どうぞ。
setter-cannot-play = あなたは出題者です。予想はみんなに任せましょう。
code-length = 答えは{ $least }〜{ $most }桁にしてください。
no-hints = デイリーとレースではヒントを使えません。
no-cracking = デイリーやレースの途中は、同じサイズのコードを解けません。先に終わらせるか、別のサイズを選んでください。
solver-busy = ただいま混み合っています。少し待ってからお試しください。
nothing-to-review = ここには振り返れるゲームがありません。まず最後まで遊びましょう。
not-while-racing = 振り返りはレース終了後にできます。
nothing-to-compare = 比較できるのは、このコードを最後までプレイした人だけです。
bot-is-guessing = このゲームで予想するのは私です。`!score 1 2|!score in-place:1 out-of-place:2` で判定するか、`!giveup` で降参してください。
bot-is-not-guessing = 今はあなたの答えを推理していません。`!crack` で始めましょう。
bot-has-not-asked = 判定待ちの予想はありません。`!board` で確認してください。
    .by-button = 判定待ちの予想はありません。
out-of-turn = そのボタンは今の手では使えません。`!board` で確認してください。
    .by-button = そのボタンは今の手では使えません。
impossible-score = どんな答えでも、`{ $guess }` は{ $in_place }ヒット { $out_of_place }ブローになりません。数え直してください。
nothing-to-undo = 取り消せる判定はまだありません。
too-many-undos = このゲームではこれ以上取り消せません。判定を続けるか、`!giveup` で降参してください。
    .by-button = このゲームではこれ以上取り消せません。判定を続けるか、降参してください。
daily-taken = 今日のデイリーは挑戦済みです。次の出題は{ $when }です。
already-shared = このデイリーはここでシェア済みです。
read-only = このチャンネルでは発言権限がないため、代わりに投稿できません。書き込めるチャンネルで試してください。
needs-company = 相手が必要なので、サーバーかグループDMで使ってください。
needs-discord = Discordでのみ使えます。
needs-server = 設定は、このボットを追加したサーバーか、ボットとのDMで使ってください。
server-setting = その設定はサーバー専用です。DMでは `board` と `language` を設定できます。
needs-manager = この操作には「サーバー管理」権限が必要です。
not-a-member = そのプレイヤーはここのランキングにいません。`!top` で確認できます。
not-removed = そのプレイヤーは外されていません。30日間使わずに消えた人は、次のコマンドで戻ります。
post-needs-bot = このサーバーにはコマンドだけが追加されているため、デイリー投稿は届きません。ボットも追加してから設定し直してください：{ $link }
post-needs-view = このチャンネルを閲覧できないため、デイリー投稿は届きません。チャンネルの権限にボットを追加して閲覧と送信を許可するか、別のチャンネルを選んでください。
already-hosting = すでにこのレースを主催しています。他の参加者が終わるか、開始から10分たつと終了できます。
too-many-racers = レースに参加できるのは{ $most }人までです。
not-invited = このレースは招待制です。自分のレースは `!race` で始められます。
    .by-button = このレースは招待制です。
race-taken = このレースにはすでに挑戦しています。自分のレースは `!race` で始められます。
    .by-button = このレースにはすでに挑戦しています。
race-over = そのレースは終了しました。
race-is-young = まだ解き終えていない人がいます。終了できるのは、全員が解き終えたときか{ $when }です。
race-not-idle = 今は主催者か管理者だけが終了できます。10分間動きがなければ、{ $when }には誰でも終了できます。
wrong-channel = このサーバーでは { $channels } で遊べます。
channel-busy = このチャンネルは混み合っています。追いつくまで新しいコマンドはスキップします。
too-many-commands = コマンドが多すぎて返信が追いつきません。追いつくまで、あなたの新しいコマンドはスキップします。
fault = すみません、こちらでエラーが起き、今の操作は反映されていません。もう一度お試しください。
fault-but-counted = すみません、こちらでエラーが起きましたが、今の手は有効です。`!board` で確認してください。
    .by-button = すみません、こちらでエラーが起きましたが、今の手は有効です。
fault-may-have-counted = すみません、こちらでエラーが起き、今の操作が反映されたか分かりません。確認してからもう一度お試しください。

## Commands

command-mastermind = ゲーム開始
command-guess = 予想する
    .arguments = 1 2 3 4|code:1234
command-board = 盤面を表示
command-giveup = 降参して答えを見る
command-help = 詳しい説明
    .arguments = トピック|topic:
command-hint = おすすめの手を聞く
command-review = 前のゲームを振り返る
command-puzzle = 論理だけで答えを導く
    .arguments = hard|level:hard
command-crack = ボットに答えを当てさせる
command-score = ボットの予想を判定
    .arguments = 1 2|in-place:1 out-of-place:2
command-undo = 直前の判定を取り消す
command-reveal = 判定ミスを探す
    .arguments = 1 2 2 5|code:1225
command-daily = 今日の問題に挑戦
command-race = 同じ問題で競争
    .arguments = @友達|players:@友達
command-setcode = みんなに出題する
command-stats = 戦績を表示
    .arguments = @名前|player:@名前
command-top = ここのランキングを表示
    .arguments = week|period:week
command-forget = 自分のデータを削除
command-settings = 設定の表示・変更

## The options of slash commands

option-digits = 答えの桁数
option-rounds = 予想できる手数
option-colors = 最大の数字
option-no-repeats = 同じ数字を2回使わない
option-hard = それまでの全判定に合う予想だけ可能
option-classic = ボードゲームと同じ4桁・6色
option-turns = 協力ゲームで、同じ人が続けて予想できない
option-scope = ひとりで遊ぶか、みんなで協力するか
option-level = easy は1行ずつ、hard は複数の行を組み合わせて解きます
option-players = 参加者をメンション（空欄なら誰でも参加可）
option-code = 数字（例：1225）
option-period = 詳しく表示するランキング
option-remove = 管理者用：ランキングから外すプレイヤー
option-restore = 管理者用：ランキングに戻すプレイヤー
option-page = 長いゲームのページ番号
option-topic = 知りたいトピック
option-player = 戦績を見たいプレイヤー
option-in-place = ヒット：数字も位置も合っている個数
option-out-of-place = ブロー：数字は合っていて位置が違う個数
option-reset = ボットの初期設定に戻す
option-prefix = テキストコマンドの先頭の文字（例：?）
option-defaults = 新しいゲームのオプション（例：-n 5 --solo）
option-channels = 遊べる場所：#チャンネル のメンション、または all
option-board = 盤面の表示：pegs、またはスクリーンリーダー向けの plain
option-bare-guesses = チャットの数字だけの投稿を予想とみなすか：on または off
option-daily = デイリー投稿：here か #チャンネル と時刻（例：09:00）、または auto か off
option-language = 全員に見えるメッセージの言語（例：ja）、または auto

## Buttons and forms

button-guess = 予想
button-score = 判定
button-set-code = 出題する
button-hint = ヒント
button-give-up = 降参
button-confirm-give-up = 降参する
button-keep-playing = 続ける
button-erase = ⌫
button-undo = 取り消す
button-older = 前の手
button-show = 盤面を表示
button-reveal = 答え合わせ
button-race = 次のレース
button-review = 振り返り
button-compare = 比較
button-more = 続き
button-share = シェア
button-play = プレイ
button-start = 開始
button-daily = デイリー
button-puzzle = パズル
button-another-puzzle = 次のパズル
button-week = 今週
button-month = 今月
button-end = 終了
button-play-again = もう一度
button-my-own-game = ソロで遊ぶ
button-start-anew = 新しく始める
button-forget = データ削除
form-guess = 予想する
form-guess-label = あなたの予想
form-shape = 1〜{ $colors }の数字で{ $digits }桁
form-shape-no-repeats = 1〜{ $colors }の数字で{ $digits }桁（重複なし）
form-guess-placeholder = 数字を入力（スペースはあってもOK）
form-score = 私の予想を判定
form-score-label = ヒット数、ブロー数の順に入力
form-score-placeholder = 数を2つ（例：1 2）
form-reveal = 判定ミスを探す
form-set-code = 出題する
form-code-label = 秘密の答え
form-any-length = 1〜{ $colors }の数字で1〜{ $most }桁
form-any-length-no-repeats = 1〜{ $colors }の数字で何桁でも（重複なし）

## Under the bot's name, and in the terminal

status-slash = /mastermind で遊べます
status-slash-or-text = /mastermind か { $prefix }mastermind で遊べます
terminal-offer-another = `!{ $command }` でもう一度遊べます。
terminal-offer-review = `!review` でこのゲームを振り返れます。
terminal-offer-leave = 終了するにはEnterを押してください。

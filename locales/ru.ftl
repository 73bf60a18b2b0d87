# Russian, machine-made. en.ftl explains each message.

## Read without Fluent

language-names = Русский, Russian, рус, russkiy
number-example = 1 234,5
typed-help = помощь справка
typed-and = и
typed-greetings = привет здравствуй эй ок пожалуйста
typed-colors = красный красная красное, оранжевый оранжевая оранжевое рыжий рыжая рыжее, жёлтый жёлтая жёлтое, зелёный зелёная зелёное, синий синяя синее голубой голубая голубое, фиолетовый фиолетовая фиолетовое сиреневый сиреневая сиреневое лиловый лиловая лиловое, коричневый коричневая коричневое, чёрный чёрная чёрное, белый белая белое

## Phrases

someone = кто-то
a-player = игрок
score = { $in_place } на месте, { $out_of_place } не на месте
legend = { $in_place } на месте  { $out_of_place } не на месте
rules =
    { $digits ->
        [one] { $digits } цифра
        [few] { $digits } цифры
       *[other] { $digits } цифр
    }, 1–{ $colors }{ $repeats ->
        [no] , без повторов
       *[yes] {""}
    }{ $hard ->
        [yes] , сложно
       *[no] {""}
    }{ $turns ->
        [yes] , по очереди
       *[no] {""}
    }
rounds =
    { $rounds ->
        [one] { $rounds } ход
        [few] { $rounds } хода
       *[other] { $rounds } ходов
    }
guesses =
    { $guesses ->
        [one] { $guesses } ход
        [few] { $guesses } хода
       *[other] { $guesses } ходов
    }
points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }
percent = { $percent } %
skill = Мастерство { percent }
date =
    { $day } { $month ->
        [1] янв.
        [2] февр.
        [3] марта
        [4] апр.
        [5] мая
        [6] июня
        [7] июля
        [8] авг.
        [9] сент.
        [10] окт.
        [11] нояб.
       *[12] дек.
    }
code-was = Загаданный код: **{ $code }**

## A board's title

title-solo = **Соло**: { $owner } · { $rules }
title-solo-alone = **Соло** · { $rules }
title-shared = **Общая игра** · { $rules }
title-friend = **Загадывает** { $owner } · { $rules }
title-crack = **Бот** vs { $owner } · { $rules }
title-crack-alone = **Разгадываю твой код** · { $rules }
title-daily = **Код дня**, { $date } · { $rules }
title-race = **Гонка** · { $rules }
puzzle-of-level =
    { $hard ->
        [yes] Трудная задача
       *[no] Лёгкая задача
    }
title-puzzle = **{ $puzzle }** · { $rules }
title-puzzle-solo = **{ $puzzle }**: { $owner } · { $rules }

## What has just happened

started-press = Код загадан. Нажми «Ход».
started-tap =
    { $digits ->
        [one] Набери { $digits } цифру и нажми «Ход».
        [few] Набери { $digits } цифры и нажми «Ход».
       *[other] Набери { $digits } цифр и нажми «Ход».
    }
started-tap-or-type = «Ход» открывает форму для ввода.
digits-can-repeat = Цифры могут повторяться.
marks-show-no-positions = Метки говорят сколько, но не на каких местах.
started-type =
    { $digits ->
        [one] Код загадан. Напиши { $digits } цифру.
        [few] Код загадан. Напиши { $digits } цифры.
       *[other] Код загадан. Напиши { $digits } цифр.
    }
started-crack = Загадай код, а я буду разгадывать.
started-puzzle = Под эти строки подходит один код. Какой?
scored = **{ $guess }** → { score }
undone = Твой последний ответ отменён.
give-up = **Сдаёшься?**
give-up-daily = **Сдаёшься?** Второй попытки сегодня не будет, и серия прервётся.
give-up-race = **Сдаёшься?** Ты выйдешь из гонки.
give-up-shared = **Сдаёшься?** Игра закончится для всех.

## How a game stands

older-rows =
    { $rows ->
        [one] … { $rows } предыдущий ход
        [few] … { $rows } предыдущих хода
       *[other] … { $rows } предыдущих ходов
    }
older-rows-by-command = { older-rows } (`!board { $page }|!board page:{ $page }`)
    .by-button = { older-rows }
rounds-left =
    { $rounds ->
        [one] **Остался { $rounds } ход**
        [few] **Осталось { $rounds } хода**
       *[other] **Осталось { $rounds } ходов**
    }
rounds-left-assisted = { rounds-left } · с подсказкой
you-cracked-it = 🎉 Код разгадан за { guesses }!
you-cracked-it-assisted = 🎉 Победа за { guesses } с подсказкой!
player-cracked-it = 🎉 { $player } побеждает за { guesses }!
player-cracked-it-assisted = 🎉 { $player }: { guesses } с подсказкой!
out-of-rounds = Ходы закончились.
given-up = Партия сдана.
stopped = Гонка окончена.
daily-overdue = День истёк.
code-after-race = Код увидишь после гонки.
next-daily = Следующий код { $when }
next-daily-is-out = Новый код появился { $when }

## The bot guessing

bot-thinking = Думаю над следующим ходом.
bot-asking =
    { still-possible }
    Сравни **{ $guess }** со своим кодом.
    Отправь `!score` и два числа: сколько на месте и сколько не на месте.
    .by-button =
        { still-possible }
        Сравни **{ $guess }** со своим кодом и нажми «Ответить».
bot-stumped = Твои ответы противоречат друг другу: ни один код не подходит. Отмени ответ через `!undo` или отправь `!reveal` со своим кодом, и я найду ошибку.
    .by-button = Твои ответы противоречат друг другу: ни один код не подходит. Нажми «Отменить». Или «Раскрыть» — и я найду ошибку.
bot-cracked-it = Твой код разгадан за { guesses }.
bot-out-of-rounds = 🎉 Мои ходы кончились. Победа твоя!
player-beat-the-bot = 🎉 Мои ходы кончились. Побеждает { $player }!
answer-wrong = Ошибка в ответе { $row }: `{ $guess }` даёт { score }.
answers-wrong-more = … и ещё { $count }.
answers-right = Все ответы верны.

## Hints and reviews

still-possible =
    { $codes ->
        [one] Подходит { $codes } код.
        [few] Подходят { $codes } кода.
       *[other] Подходят { $codes } кодов.
    }
hint-count = 💡 { still-possible }
hint-guess = Попробуй **{ $guess }**
hint-in-brief = 💡 { hint-guess }
hint-probe = Этот ход не выиграет, но отсеет больше.
hint-outdated = Подсказка не учитывает `{ $guess }`. Возьми новую.
hint-asked-by = Подсказка по просьбе { $player }.
hint-sampled = Подсчёт точный. Ход — лучший из выборки.
hint-step = 💡 **Шаг { $number } из { $steps }:** { $step }
reason-one-row = Из { $row } следует: { $fact }.
reason-rows = Из { $rows } и { $last } следует: { $fact }.
fact-absent = цифры { $digit } в коде нет
fact-several-absent = цифр { $digits } и { $last } в коде нет
fact-present = цифра { $digit } в коде есть
fact-several-present = цифры { $digits } и { $last } в коде есть
fact-at = на месте { $position } стоит { $digit }
grade-best = лучший
grade-good = хороший
grade-weak = слабый
grade-wasted = пустой
review-turn = **{ $grade }**, кодов: { $codes }
review-turn-won = **{ $grade }**, победа
review-page = Страница { $page } из { $pages }.
review-more = Страница { $page } из { $pages }. Дальше: `!review { $next }|!review page:{ $next }`
review-empty = Ходов не было, так что мастерство и удачу не оценить.
review-skill = **{ skill }**
review-skill-assisted = **{ skill }**, с подсказкой
review-flawless = Все твои ходы не хуже моих.
review-sound = Все ходы были разумными.
review-overlooked = **Ход { $row }** упустил это. { $reason }
review-tells-more = **Ход { $row }:** `{ $better }` в среднем отсеял бы больше.
review-could-have-won = **Ход { $row }:** `{ $better }` мог выиграть, а твой — нет.
review-only-code = **Ход { $row }:** подходил только код `{ $better }`.
luck-very-bad = Тебе крупно не повезло.
luck-bad = Тебе не повезло.
luck-even = Везения и невезения было поровну.
luck-good = Тебе повезло.
luck-very-good = Тебе крупно повезло.

## A puzzle's worked solution

solution-legend = ↳ что ещё возможно на каждом месте
step-positions = Возможно по местам: { $positions }
step-ruled-out = Уже исключены: { $digits }
step-one-more =
    { $nth ->
        [2] вторую { $digit }
        [3] третью { $digit }
        [4] четвёртую { $digit }
       *[other] пятую { $digit }
    }
step-out = Это исключает **{ $out }**.
step-no-marks = У { $row } нет меток. { step-out }
step-marks-are-taken = В коде есть { $digits }, и это объясняет все метки у { $row }. { step-out }
step-marks-need = В { $row } меткам больше не на что указывать: в коде есть **{ $digits }**.
step-none-in-place = У { $row } нет ●: ни одна цифра не остаётся на своём месте.
step-places-are-taken = { $placed } даёт все ● у { $row }, значит в { $others } всё не на месте.
step-places-need = В { $row } дать ● может только { $placed }, значит код с этим совпадает.
step-must-be-in-place = В коде есть { $digit }, а у { $row } нет ○: там **{ $digit }** на месте.
step-cannot-be-in-place = В { $row } цифра { $digit } не может быть на месте, а ○ нет. Это исключает **{ $digit }**.
step-rows-fill-the-code = У { $row } и { $other } нет общих возможных цифр, и их метки вместе дают весь код. Он собран только из **{ $digits }**.
step-same-marks = В { $row } метки могут дать только { $shared }. В { $other } тоже есть { $shared }, а меток не больше. { step-out }
step-more-marks = У { $row } больше меток, чем у { $other }. В обеих есть { $shared }, значит в коде есть **{ $digits }**.
step-others-add-none = Тогда все метки у { $other } идут от { $shared }. { step-out }
step-more-in-place = У { $row } больше ●, чем у { $other }. Там, где они различаются, на месте может быть только { $placed }, значит код с этим совпадает.
step-used-up = Уже на месте, в других позициях вычёркиваем: **{ $digits }**.
step-code-is-full = Это уже весь код: **{ $digits }** в каком-то порядке.
step-only-digits-left = Остались только **{ $digits }**, значит в коде есть все они.
step-last-positions = Цифре { $digit } больше некуда встать: { $placed }
review-legend = { $grades } · число: осталось кодов

## The daily, and a friend's code

daily-invitation = **Код дня** один на всех, поэтому твоё поле видишь только ты. Попытка одна.
confirm-guess = **{ $guess }** — это твой ход?
play-in-private = Этот ход не засчитан: здесь его видят все. Нажми «Играть» и ходи на личном поле.
review-invitation = Твоя последняя игра — код дня. В разборе виден код, поэтому его увидишь только ты.
earned-points = **{ points }**
earned-place = место { $rank } из { $players }
share-cracked = **Код дня**, { $date } · { $player } · { $guesses }/{ $rounds }
share-failed = **Код дня**, { $date } · { $player } · X/{ $rounds }
share-compare = Доиграй и ты, чтобы сравнить партии.
compare-you = Ты
compare-bot = Бот
compare-beat-the-bot = 🏅 У тебя вышло быстрее, чем у бота!
compare-nobody-else = Здесь больше никто пока не доиграл.
daily-streak = Дней подряд: { $days }
set-code-invitation = Загадай код для остальных. Никто не увидит, что ты вводишь.
seen-by-nobody-else = ⚠️ Этого больше никто не видит: на этом сервере мои ответы скрыты. Попробуй в групповом чате или попроси администратора добавить меня.

## Races

race-title = 🏁 **Гонку** проводит { $host }
race-rules = { $rules } · { rounds }
race-open-to-all = Вход свободный, поле у каждого своё.
race-open-to-named = Нажми «Играть» — откроется личное поле.
race-end-shows-results = Любой участник может нажать «Завершить» и показать итоги.
race-wait-for-all = Когда все доиграют, любой участник может нажать «Завершить» и показать итоги.
race-all-finished = **Все доиграли.** { race-end-shows-results }
race-closed = Эта гонка окончена.
racer-cracked = { $player } · финиш на { $guesses }-м ходу
racer-playing = { $player } · пока { guesses }
racer-failed = { $player } · вне игры
race-invited = Приглашены: { $players }
racer-absent = { $player } · на старте
racers-more = … и ещё { $count }
result-title = 🏁 **Гонка окончена**
result-cracked = `{ $rank }` { $player } · { guesses }, { $time }
result-failed = `–` { $player } · код не разгадан
result-absent = `–` { $player } · неявка

## Statistics and tables

stats-title = **Статистика**: { $player }
stats-empty = Рейтинговых игр пока нет. Сыграй в `!daily` или соло по обычным правилам.
    .by-button = Рейтинговых игр пока нет. Начни с кода дня.
stats-ranked =
    { $games ->
        [one] { $games } рейтинговая игра, { $percent } % побед
        [few] { $games } рейтинговые игры, { $percent } % побед
       *[other] { $games } рейтинговых игр, { $percent } % побед
    }
stats-skill = { skill } в среднем за код дня
stats-average = Ходов до победы: { $average } (бот: { $solver })
stats-bars = Победы по числу ходов
stats-bar = `{ $guesses }` { $bar } { $wins }
stats-streak = Дней подряд: { $days }, рекорд: { $best }
stats-unranked =
    { $games ->
        [one] Вне рейтинга: { $games } игра, побед: { $wins }
        [few] Вне рейтинга: { $games } игры, побед: { $wins }
       *[other] Вне рейтинга: { $games } игр, побед: { $wins }
    }
top-today = Сегодня
top-yesterday = Вчера
top-week = Эта неделя
top-month = Этот месяц
top-all = За всё время
top-title =
    { $players ->
        [0] **{ $period }**
        [one] **{ $period }** · { $players } игрок
        [few] **{ $period }** · { $players } игрока
       *[other] **{ $period }** · { $players } игроков
    }
top-points = `{ $rank }` { $player } · { points }
top-cracked = `{ $rank }` { $player } · { $guesses }/{ $rounds } (+{ $points })
top-failed = `–` { $player } · код не разгадан
top-sharpest = 🎯 Точнее всех: { $player } · { percent }
top-empty = Код дня никто не доиграл.
top-races = **Победы в гонках**
top-race-wins =
    { $wins ->
        [one] `{ $rank }` { $player } · { $wins } победа
        [few] `{ $rank }` { $player } · { $wins } победы
       *[other] `{ $rank }` { $player } · { $wins } побед
    }
top-scoring = Очки за код дня: { $full } минус ходы.
removed = { $player } больше не появится в здешних рейтингах и ежедневных постах, а игры здесь не учитываются. Личная статистика сохранена. Отменить: `!top restore @player|!top restore:@player`
restored = { $player } снова учитывается в здешних рейтингах и ежедневных постах.

## The daily post

post-title = ☀️ **Код дня** на { $date } уже ждёт.
post-streak =
    { $days ->
        [one] 🔥 Серия сервера: **{ $days } день**
        [few] 🔥 Серия сервера: **{ $days } дня**
       *[other] 🔥 Серия сервера: **{ $days } дней**
    }
post-today = **{ top-today }** · доиграли: { $finished }
post-still-playing = ⏳ Ещё играют: { $players }
post-best = 👑 { $player } · { $guesses }/{ $rounds }
post-cracked = `{ $rank }` { $player } · { $guesses }/{ $rounds }
post-not-cracked = Не разгадали: { $players }
post-more = … и ещё { $count }
post-may-change = До 01:00 итоги могут измениться.
post-how-to-move = Этот пост приходит сюда каждый день, когда кто-то первым доиграет код дня. Управляющий может перенести его, отправив `!settings daily here 09:00|!settings daily:here 09:00` в другом канале, или отключить: `!settings daily off|!settings daily:off`.
post-week = **С начала недели**
post-last-week =
    { $winners ->
        [1] **Победитель прошлой недели**
       *[other] **Победители прошлой недели**
    }
post-winner = 🏆 { $player } · { points }

## Being forgotten

forget-press = Твои игры, статистика и серия удалятся навсегда, а имя исчезнет из общих игр. Чтобы подтвердить, нажми кнопку.
forget-press-or-send = Твои игры, статистика и серия удалятся навсегда, а имя исчезнет из общих игр. Чтобы подтвердить, нажми кнопку или отправь `!forget confirm`.
forgotten = Твои данные удалены. Отметка об участии останется в сегодняшнем коде дня до полуночи ({ $zone }), а в гонке или игре с твоим кодом — до её конца. Исключение из таблиц тоже остаётся.
privacy-policy = Политика конфиденциальности: { $link }

## A server's settings

settings-title = **Настройки**
settings-saved = **Настройки** сохранены
settings-prefix = Префикс: `{ $prefix }`
settings-defaults-solo = По умолчанию: { $rules }, { rounds }, соло
settings-defaults-shared = По умолчанию: { $rules }, { rounds }, общая игра
settings-channels = Каналы: { $channels }
settings-channels-all = Каналы: все
settings-channels-gone = Каналы: все, потому что выбранных больше нет
settings-board-pegs = Поле: фишки
settings-board-plain = Поле: текст
settings-bare-guesses-on = Цифры без команды: считаются
settings-bare-guesses-off = Цифры без команды: не считаются
settings-language = Язык: { $language }
settings-language-auto = Язык: { $language } (автоматически)
settings-daily = Ежедневный пост: { $channel } в { $time } ({ $zone })
settings-daily-auto = Ежедневный пост: автоматически, в { $channel }
settings-daily-auto-no-home = Ежедневный пост: автоматически, в следующем канале, где начнут открытую игру или поделятся результатом
settings-daily-off = Ежедневный пост: выключен
settings-daily-cut-off = ⚠️ Отправка последнего поста оборвалась, он мог не дойти.
settings-daily-gone = ⚠️ Последний пост не вышел: этого канала больше нет на сервере. Выбери другой.
settings-daily-forbidden = ⚠️ Последний пост не вышел: Discord не дал мне туда написать. Проверь мой доступ к каналу и нет ли у меня тайм-аута.
settings-daily-refused = ⚠️ Последний пост не вышел: Discord его отклонил. Проверь правила Автомода и убедись, что канал текстовый.
settings-how = Как изменить: `!help settings|!help topic:settings`

## Help

greeting = 👋 Я загадываю код, ты разгадываешь. Отправь `!mastermind`, чтобы сыграть, или `!help`, чтобы узнать правила.
help-basics =
    Разгадай секретный код из цифр 1–9. После хода видно, сколько цифр на месте ({ $in_place }) и сколько есть в коде, но не на месте ({ $out_of_place }). Какие именно, не видно. Цифры могут повторяться, каждая считается один раз.

    Если загадано `1 2 2 5`:
    `3 1 2 2` → 1 на месте, 2 не на месте
    `2 2 2 2` → 2 на месте, 0 не на месте
help-command = `!{ $usage }` { $summary }
help-topics = Темы: { $topics }
help-options-title = **Параметры**, пример: `!mastermind -n 5 -r 8|!mastermind digits:5`
help-options-title-terminal = **Параметры**, пример: `mastermind play -n 5 -r 8`
help-digits = `-n|digits:` цифр: { $least }–{ $most } ({ $usual })
help-rounds = `-r|rounds:` ходов: { $least }–{ $most } ({ $usual })
help-colors = `-c|colors:` наибольшая цифра: { $least }–{ $most } ({ $usual })
help-switches =
    `classic|classic:True` 4 цифры, 6 цветов
    `--no-repeats|no-repeats:True` без повторов
    `--hard|hard:True` ходы с учётом всех ответов
help-switches-discord =
    `--solo|scope:solo` своя игра
    `--shared|scope:shared` ходить могут все
    `--turns|turns:True` нельзя ходить дважды подряд
    `--repeats|no-repeats:False`, `--no-hard|hard:False` и `--no-turns|turns:False` отменяют настройки сервера.
help-coach = **Тренировка**
    Подсказка не тратит ход, но победа не идёт в рейтинг. Разбор сравнивает ожидаемую пользу твоего хода и моего: лучший, хороший, слабый или пустой. Мастерство — средняя оценка. Удача — когда ответы дают больше ожидаемого.
help-puzzle = **Задачи**
    Дано несколько строк с ответами, к которым подходит ровно один код, и 3 хода. Удача не нужна: лёгкая решается по одной строке, сложная — сравнением строк. Каждая подсказка даёт следующий шаг, а разбор показывает все.
help-crack = **Разгадывает бот**
    Загадай код. На каждый мой ход отвечай двумя числами: сколько цифр на месте и сколько не на месте.
help-crack-terminal = { help-crack } Запуск: `mastermind crack`.
help-daily = **Код дня**
    Один на всех, меняется в полночь ({ $zone }). Попытка одна, без подсказок, доиграть можно до часа ночи. Поле видишь только ты — на любом сервере и в ЛС. Побеждай день за днём, чтобы росла серия.
help-friends = **С друзьями**
    В гонке код один, а поле у всех своё. Побеждает тот, у кого меньше ходов, при равенстве — кто быстрее. Упомяни соперников, иначе вход свободный.
help-stats = **Статистика**
    В рейтинг идут код дня и игры соло по обычным правилам, кроме побед с подсказкой. Сдаться или забросить игру на 30 дней — значит проиграть.
    `!top all|!top period:all` — за всё время. Для управляющих: `!top remove @player|!top remove:@player` · `restore`
help-setting-prefix = `!settings prefix ?|!settings prefix:?`
help-setting-defaults = `!settings defaults -n 5 --solo|!settings defaults:-n 5 --solo`
help-setting-channels = `!settings channels #a #b|!settings channels:#a #b` или `all`
help-setting-board = `!settings board plain|!settings board:plain` или `pegs`
help-setting-bare-guesses = `!settings bare-guesses off|!settings bare-guesses:off` или `on`
help-setting-daily = `!settings daily here 09:00|!settings daily:here 09:00`, `auto` или `off`
help-setting-language = `!settings language de|!settings language:de` или `auto`
help-settings = **Настройки** (право «Управлять сервером»)
    { $settings }
    `!settings reset|!settings reset:True`
    Новые параметры игр заменяют все прежние. Не помнишь префикс — упомяни меня вместо него.
help-settings-dm = **Настройки** этой переписки
    { $settings }
    `!settings reset|!settings reset:True`

## Mistakes in a command

use-digits = Нужны цифры от 1 до { $highest }.
not-a-digit = «{ $word }» — не целое число. { use-digits }
not-a-color = «{ $word }» — не целое число и не цвет фишки. Нужны цифры от 1 до { $highest } или цвета: { $colors }.
digit-too-low = Число «{ $word }» слишком мало. { use-digits }
digit-too-high = Число «{ $word }» слишком велико. { use-digits }
number-too-high = Число «{ $word }» слишком велико. Нужны цифры от 1 до { $highest }: либо все слитно, либо все раздельно.
too-few-digits =
    { $given ->
        [0] Не хватает цифр: в коде их { $wanted }, а у тебя ни одной.
       *[other] Мало цифр: нужно { $wanted }, а не { $given }.
    }
too-many-digits = Слишком много цифр: в коде их { $wanted }, а у тебя { $given }.
repeated-digit = Цифра { $digit } встречается дважды, а эта игра без повторов.
unknown-option = Параметра «{ $word }» нет. Есть `classic`, `-n`, `-r`, `-c`, `--no-repeats`, `--hard`, `--turns`, `--solo` и `--shared`.
not-for-puzzles = У задач нет параметра «{ $word }». Есть `easy`, `hard`, `-n`, `-c`, `--no-repeats`, `--solo`, `--shared`.
no-such-puzzle = Для такого поля этих задач нет. В них от { $least } до { $most } цифр.
puzzle-colors = `{ $level }`: цветов от { $with }, а с `--no-repeats|no-repeats:True` — от { $without }.
bare-number = Перед «{ $word }» нужен параметр: `-n` для цифр, `-r` для ходов или `-c` для цветов.
repeated-option = Параметр «{ $word }» указан дважды. Оставь один.
option-takes = Для `{ $short }` (`{ $long }`) нужно целое число от { $least } до { $most }.
missing-value = Не хватает числа. { $takes }
not-a-number = «{ $word }» — не целое число. { $takes }
out-of-range = «{ $word }» не подходит. { $takes }
contradiction = «{ $word }» и «{ $other }» противоречат друг другу. Выбери что-то одно.
too-few-colors =
    С `--no-repeats|no-repeats:True` цифр ({ $digits }) не может быть больше, чем цветов ({ $colors }). Уменьши `-n|digits:` или разреши повторы: `--repeats|no-repeats:False`.
unexpected-word = «{ $word }» здесь лишнее. Пиши так: `!{ $usage }`.
bot-as-racer = Боты в гонках не участвуют. Зови только людей.
not-a-mention = «{ $word }» — не игрок. Набери `@` и выбери из списка.
bad-removal = Укажи одного игрока и больше ничего: `!top remove @player|!top remove:@player` · `!top restore @player|!top restore:@player`
bad-score = Ответ — это два целых числа, сколько на месте и сколько не на месте: `!score 1 2|!score in-place:1 out-of-place:2`
    .by-button = Ответ — это два целых числа: сколько на месте и сколько не на месте, например `1 2`.
code-in-the-open = Код, написанный в чате, видят все. Отправь просто `!setcode` и введи новый в форме.
unknown-topic = Справки по теме «{ $word }» нет. Темы: { $topics }.
option-does-not-fit = Значение `{ $option }` должно соответствовать `-n`, `-c` и другим параметрам. { $cause }
unknown-setting = Настройки «{ $word }» нет. Есть { $keys } и `reset`.
bad-prefix =
    Префикс — от 1 до { $most } { $most ->
        [one] символа
       *[other] символов
    } без пробелов, обратных кавычек и `@`. Начинать с `/` или цифры нельзя. Пример: `!settings prefix ?|!settings prefix:?`
no-defaults = Укажи параметры новых игр: `!settings defaults -n 5 --solo|!settings defaults:-n 5 --solo`
bad-channels = Укажи `all` или каналы, от 1 до { $most }: набери `#` и выбери каждый из списка. Категория пишется как `<#ID>`.
bad-setting = Для `{ $key }` это не подходит. Пиши так: { $example }.
bad-language = Языка «{ $word }» я не знаю. Выбери `auto` или один из этих: { $languages }
no-language = Укажи язык или `auto`: { $languages }
other-time-zone = Укажи время в моём часовом поясе: { $zone }.
unknown-channel = На этом сервере нет канала с ID { $id }. Набери `#` и выбери канал из списка или скопируй ID заново. Если это архивная ветка, сначала напиши в неё.
channel-takes-no-messages = В форум или категорию пост не отправить. Выбери текстовый канал или ветку.
near-miss = Команды «{ $word }» нет. Может, `!{ $command }`?
unknown-button = Эта кнопка или команда устарела. Играй на последней доске или начни новую игру.

## Refusals

no-game = У тебя здесь нет начатой игры. Начни: `!mastermind`.
race-is-private = Гонка идёт на твоём личном поле. Нажми «Играть» на её карточке.
race-is-elsewhere = Ты участвуешь в гонке в { $channel }. Сдайся на её поле или закончи здешнюю игру через `!giveup`.
daily-is-private = Код дня ждёт на личном поле: `!daily`
solo-game-open = У тебя здесь уже идёт игра.
solo-game-open-terminal = У тебя здесь уже идёт игра. Посмотри её через `!board` или заверши через `!giveup`.
shared-game-open = Уже идёт общая игра. Если никто не сделает ход, её можно будет закончить { $when }.
shared-game-open-to-end = Уже идёт общая игра. Можешь закончить её и начать заново.
not-the-starter = Сейчас завершить игру может только её автор или админ. Остальные — после 10 минут без ходов ({ $when }).
game-over = Эта игра окончена. Начни новую: `!mastermind`.
    .by-button = Эта игра окончена.
daily-over = Этот код дня уже сыгран. Каждый день появляется новый.
game-gone = Этой игры здесь больше нет. Начни новую: `!mastermind`.
    .by-button = Этой игры здесь больше нет.
not-your-game = Это чужая игра. Начни свою: `!mastermind`.
    .by-button = Это чужая игра.
not-your-guess = Этот ход может сделать только его автор. Отправь свой: `!guess`.
already-guessed = Вариант `{ $guess }` уже был. Ход не потрачен.
breaks-clue = В сложном режиме нужно учитывать все ответы. Твой ход противоречит этому: `{ $guess }` → { score }.
not-your-turn = Прошлый ход был твоим. Уступи очередь другим или ходи снова { $when }.
setter-cannot-play = Это твой код, так что разгадывают остальные.
code-length = Длина кода — от { $least } до { $most }.
no-hints = В коде дня и в гонке подсказок нет.
no-cracking = Пока открыт твой код дня или гонка, я не разгадываю коды такого размера. Сначала доиграй или выбери другой размер.
solver-busy = Я занят расчётами, попробуй чуть позже.
nothing-to-review = Разбирать пока нечего. Сначала доиграй здесь партию.
not-while-racing = Разбор будет доступен после гонки.
nothing-to-compare = Сравнивать могут только те, кто доиграл этот код до конца.
bot-is-guessing = В этой игре разгадываю я. Ответь через `!score 1 2|!score in-place:1 out-of-place:2` или сдайся через `!giveup`.
bot-is-not-guessing = Сначала загадай мне здесь код: `!crack`.
bot-has-not-asked = Сейчас я не жду ответа. Загляни в `!board`.
    .by-button = Сейчас я не жду ответа.
out-of-turn = Это кнопка от другого хода. Загляни в `!board`.
    .by-button = Это кнопка от другого хода.
impossible-score = Для `{ $guess }` такой ответ невозможен: ни один код не даст { $in_place } на месте и { $out_of_place } не на месте. Посчитай ещё раз.
nothing-to-undo = Отменять пока нечего.
too-many-undos = В этой игре уже слишком много отмен. Отвечай дальше или заверши её через `!giveup`.
    .by-button = В этой игре уже слишком много отмен. Отвечай дальше или сдайся.
daily-taken = Сегодняшняя попытка уже использована. Новый код дня появится { $when }.
already-shared = Этот результат здесь уже опубликован.
read-only = Тебе нельзя писать в этом канале, поэтому я ничего не публикую за тебя. Выбери канал, где можешь писать.
needs-company = Для этого нужна компания: играй на сервере или в групповом чате.
needs-discord = Это работает только в Discord.
needs-server = Настройки есть у сервера, куда добавлен бот, и у твоей переписки с ним. Отправь команду там.
server-setting = Эта настройка есть только у сервера. В личной переписке можно задать `board` и `language`.
needs-manager = Для этого нужно право «Управлять сервером».
not-a-member = Этого игрока нет в здешних рейтингах. Их покажет `!top`.
not-removed = Этого игрока здесь не убирали. Кто выбыл после 30 дней простоя, вернётся со своей следующей командой.
post-needs-bot = Ежедневный пост не придёт: на сервер добавлены только мои команды. Добавь и бота, а потом настрой заново: { $link }
post-needs-view = Ежедневный пост не придёт: я не вижу этот канал. Добавь бота в его права, разрешив просмотр и отправку сообщений, или выбери другой.
already-hosting = Ты уже проводишь эту гонку. Её можно завершить, когда остальные доиграют или через 10 минут после старта.
too-many-racers = Максимум участников в гонке: { $most }.
not-invited = Эта гонка только для приглашённых. Начни свою: `!race`.
    .by-button = Эта гонка только для приглашённых.
race-taken = Твоя попытка в этой гонке уже использована. Начни свою: `!race`.
    .by-button = Твоя попытка в этой гонке уже использована.
race-over = Эта гонка окончена.
race-is-young = Ещё не все доиграли. Завершить гонку можно будет { $when } или раньше, если все доиграют.
race-not-idle = Сейчас завершить гонку может только её автор или админ. Остальные — после 10 минут без ходов ({ $when }).
wrong-channel = Каналы для Mastermind на этом сервере: { $channels }.
channel-busy = Не успеваю в этом канале и пропускаю новые команды, пока не разберусь со старыми.
too-many-commands = Ты шлёшь команды быстрее, чем я отвечаю. Новые я пропускаю, пока не разберусь со старыми.
fault = Извини, у меня сбой, действие не засчитано. Попробуй ещё раз.
fault-but-counted = Извини, у меня сбой, но твой ход засчитан. Загляни в `!board`.
    .by-button = Извини, у меня сбой, но твой ход засчитан.
fault-may-have-counted = Извини, у меня сбой, и я не знаю, засчитано ли действие. Проверь, прежде чем повторять.

## Commands

command-mastermind = Начать игру
command-guess = Сделать ход
    .arguments = 1 2 3 4|code:1234
command-board = Показать поле
command-giveup = Сдаться и узнать код
command-help = Подробнее
    .arguments = ТЕМА|topic:
command-hint = Взять подсказку
command-review = Разобрать последнюю игру
command-puzzle = Вычислить код логикой
    .arguments = hard|level:hard
command-crack = Загадать код боту
command-score = Ответить на ход бота
    .arguments = 1 2|in-place:1 out-of-place:2
command-undo = Отменить последний ответ
command-reveal = Найти ошибку в ответах
    .arguments = 1 2 2 5|code:1225
command-daily = Разгадать код дня
command-race = Устроить гонку
    .arguments = @друзья|players:@друзья
command-setcode = Загадать код остальным
command-stats = Статистика игрока
    .arguments = @игрок|player:@игрок
command-top = Лучшие игроки здесь
    .arguments = week|period:week
command-forget = Удалить свои данные
command-settings = Настройки

## The options of slash commands

option-digits = Длина кода
option-rounds = Число ходов
option-colors = Наибольшая цифра
option-no-repeats = Цифры не повторяются
option-hard = Каждый ход должен учитывать все ответы
option-classic = Как в настольной игре: 4 цифры, 6 цветов
option-turns = В общей игре нельзя ходить дважды подряд
option-scope = Своя игра или общая
option-level = easy решается по одной строке, hard требует сопоставлять строки
option-players = Упомяни соперников или оставь пустым, чтобы пустить всех
option-code = Цифры, например 1225
option-period = Какой рейтинг показать целиком
option-remove = Для управляющих: кого убрать из здешних рейтингов
option-restore = Для управляющих: кого вернуть в здешние рейтинги
option-page = Страница, если игра длинная
option-topic = О чём рассказать
option-player = Чья статистика
option-in-place = Верные цифры на своём месте
option-out-of-place = Верные цифры не на своём месте
option-reset = Вернуть исходные настройки бота
option-prefix = С чего начинаются текстовые команды, например ?
option-defaults = Параметры новых игр, например -n 5 --solo
option-channels = Где играть: #каналы или all
option-board = Вид поля: pegs (фишки) или plain (текст, для скринридеров)
option-bare-guesses = Считать ли ходом одни цифры в чате: on или off
option-daily = Ежедневный пост: here или #канал и время, например 09:00. Или auto, или off
option-language = Язык сообщений, которые здесь видят все, например de, или auto

## Buttons and forms

button-guess = Ход
button-score = Ответить
button-set-code = Загадать
button-hint = Подсказка
button-give-up = Сдаться
button-confirm-give-up = Да, сдаюсь
button-keep-playing = Продолжить
button-erase = ⌫
button-undo = Отменить
button-older = Ранее
button-show = К игре
button-reveal = Раскрыть
button-race = Новая гонка
button-review = Разбор
button-compare = Сравнить
button-more = Дальше
button-share = Поделиться
button-play = Играть
button-start = Начать
button-daily = Код дня
button-puzzle = Задача
button-another-puzzle = Ещё задачу
button-week = Неделя
button-month = Месяц
button-end = Завершить
button-play-again = Ещё раз
button-my-own-game = Своя игра
button-start-anew = Начать заново
button-forget = Удалить данные
form-guess = Сделай ход
form-guess-label = Твой вариант
form-shape =
    { $digits ->
        [one] { $digits } цифра от 1 до { $colors }
        [few] { $digits } цифры от 1 до { $colors }
       *[other] { $digits } цифр от 1 до { $colors }
    }
form-shape-no-repeats =
    { $digits ->
        [one] { $digits } цифра от 1 до { $colors }
        [few] { $digits } разные цифры от 1 до { $colors }
       *[other] { $digits } разных цифр от 1 до { $colors }
    }
form-guess-placeholder = Цифры, слитно или через пробел
form-score = Ответь на мой ход
form-score-label = Сколько на месте и сколько не на месте
form-score-placeholder = Два числа, например 1 2
form-reveal = Поиск ошибки в ответах
form-set-code = Загадай код
form-code-label = Твой секретный код
form-any-length =
    { $most ->
        [one] До { $most } цифры, каждая от 1 до { $colors }
       *[other] До { $most } цифр, каждая от 1 до { $colors }
    }
form-any-length-no-repeats = Сколько угодно разных цифр от 1 до { $colors }

## Under the bot's name, and in the terminal

status-slash = Играй: /mastermind
status-slash-or-text = Играй: /mastermind или { $prefix }mastermind
terminal-offer-another = `!{ $command }` — сыграть ещё раз.
terminal-offer-review = `!review` — разобрать эту игру.
terminal-offer-leave = Enter — выйти.

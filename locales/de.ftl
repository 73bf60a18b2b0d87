# German, machine-made. en.ftl explains each message.

## Read without Fluent

language-names = Deutsch, German
number-example = 1.234,5
typed-help = hilfe
typed-and = und
typed-greetings = hallo moin servus guten morgen tag abend bitte
typed-colors = rot, orange, gelb, grün gruen, blau, lila violett, braun, schwarz, weiß

## Phrases

someone = jemand
a-player = jemand
score = { $in_place } richtig, { $out_of_place } versetzt
legend = { $in_place } richtig  { $out_of_place } versetzt
rules =
    { $digits ->
        [one] { $digits } Ziffer
       *[other] { $digits } Ziffern
    }, 1–{ $colors }{ $repeats ->
        [no] , ohne Doppelte
       *[yes] {""}
    }{ $hard ->
        [yes] , schwer
       *[no] {""}
    }{ $turns ->
        [yes] , reihum
       *[no] {""}
    }
rounds =
    { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
guesses =
    { $guesses ->
        [one] { $guesses } Versuch
       *[other] { $guesses } Versuche
    }
points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
percent = { $percent } %
skill = Können { percent }
date =
    { $day }. { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sept.
        [10] Okt.
        [11] Nov.
       *[12] Dez.
    }
code-was = Der Code war **{ $code }**

## A board's title

title-solo = **Solo** von { $owner } · { $rules }
title-solo-alone = **Solospiel** · { $rules }
title-shared = **Teamspiel** · { $rules }
title-friend = **Code** von { $owner } · { $rules }
title-crack = **Bot** gegen { $owner } · { $rules }
title-crack-alone = **Bot** gegen dich · { $rules }
title-daily = **Tagescode**, { $date } · { $rules }
title-race = **Rennen** · { $rules }
puzzle-of-level =
    { $hard ->
        [yes] Schweres Rätsel
       *[no] Leichtes Rätsel
    }
title-puzzle = **{ $puzzle }** · { $rules }
title-puzzle-solo = **{ $puzzle }** von { $owner } · { $rules }

## What has just happened

started-press = Der Code steht. Drück auf „Raten“.
started-tap =
    { $digits ->
        [1] Wähle 1 Ziffer, dann „Raten“.
       *[other] Wähle { $digits } Ziffern, dann „Raten“.
    }
started-tap-or-type = „Raten“ öffnet ein Formular zum Tippen.
digits-can-repeat = Ziffern können sich wiederholen.
marks-show-no-positions = Treffer zeigen wie viele, nicht welche Stellen.
started-type =
    { $digits ->
        [one] Der Code steht. Gib { $digits } Ziffer ein.
       *[other] Der Code steht. Gib { $digits } Ziffern ein.
    }
started-crack = Denk dir einen Code aus. Ich rate.
started-puzzle = Genau ein Code passt zu diesen Zeilen. Welcher?
scored = **{ $guess }** → { score }
undone = Letzte Antwort zurückgenommen.
give-up = **Dieses Spiel aufgeben?**
give-up-daily = **Aufgeben?** Heute gibt es keine zweite Chance, und deine Serie endet.
give-up-race = **Aufgeben?** Dann bist du aus dem Rennen.
give-up-shared = **Aufgeben?** Das beendet das Spiel für alle.

## How a game stands

older-rows =
    { $rows ->
        [one] … { $rows } ältere Reihe
       *[other] … { $rows } ältere Reihen
    }
older-rows-by-command = { older-rows } (`!board { $page }|!board page:{ $page }`)
    .by-button = { older-rows }
rounds-left = **Noch { rounds }**
rounds-left-assisted = { rounds-left } · mit Tipps
you-cracked-it = 🎉 Im { $guesses }. Versuch geknackt!
you-cracked-it-assisted = 🎉 Mit Tipps im { $guesses }. Versuch geknackt!
player-cracked-it = 🎉 { $player } siegt in Runde { $guesses }!
player-cracked-it-assisted = 🎉 { $player } siegt mit Tipps in Runde { $guesses }!
out-of-rounds = Alle Runden verbraucht.
given-up = Aufgegeben.
stopped = Das Rennen ist vorbei.
daily-overdue = Der Tag ist um.
code-after-race = Der Code kommt nach dem Rennen.
next-daily = Nächster Code { $when }
next-daily-is-out = Der neue Code kam { $when }

## The bot guessing

bot-thinking = Ich denke nach …
bot-asking =
    { still-possible }
    Vergleiche **{ $guess }** mit deinem Code.
    Antworte mit `!score` und zwei Zahlen: wie viele richtig, wie viele versetzt.
    .by-button =
        { still-possible }
        Vergleiche **{ $guess }** mit deinem Code und drück auf „Antworten“.
bot-stumped = Deine Antworten widersprechen sich: Kein Code passt zu allen. Nimm eine mit `!undo` zurück, oder sende `!reveal` mit deinem Code, dann finde ich die falsche.
    .by-button = Deine Antworten widersprechen sich: Kein Code passt zu allen. Drück auf „Rückgängig“, oder lass mich mit „Aufdecken“ die falsche finden.
bot-cracked-it = Ich hab ihn im { $guesses }. Versuch geknackt.
bot-out-of-rounds = 🎉 Nicht geknackt. Du gewinnst!
player-beat-the-bot = 🎉 Nicht geknackt. { $player } gewinnt!
answer-wrong = Antwort { $row } war falsch: `{ $guess }` ergibt { score }.
answers-wrong-more = … und { $count } weitere.
answers-right = Keine Antwort war falsch.

## Hints and reviews

still-possible =
    { $codes ->
        [one] Noch { $codes } Code möglich.
       *[other] Noch { $codes } Codes möglich.
    }
hint-count = 💡 { still-possible }
hint-guess = Probier **{ $guess }**
hint-in-brief = 💡 { hint-guess }
hint-probe = Nicht der Code, verrät aber mehr.
hint-outdated = Dieser Tipp galt vor `{ $guess }`. Hol dir einen neuen.
hint-asked-by = { $player } hat um den Tipp gebeten.
hint-sampled = Die Anzahl ist exakt. Der Tipp ist der beste aus einer Stichprobe.
hint-step = 💡 **Schritt { $number } von { $steps }:** { $step }
reason-one-row = { $row } zeigt: { $fact }.
reason-rows = { $rows } und { $last } zeigen: { $fact }.
fact-absent = Es gibt keine { $digit }
fact-several-absent = Es gibt keine { $digits } oder { $last }
fact-present = Es gibt eine { $digit }
fact-several-present = Der Code enthält { $digits } und { $last }
fact-at = An Stelle { $position } steht die { $digit }
grade-best = optimal
grade-good = gut
grade-weak = schwach
grade-wasted = nutzlos
review-turn = **{ $grade }**, noch { $codes }
review-turn-won = **{ $grade }**, geknackt
review-page = Seite { $page } von { $pages }.
review-more = Seite { $page } von { $pages }. Mehr: `!review { $next }|!review page:{ $next }`
review-empty = Ohne Versuch lassen sich Können und Glück nicht bewerten.
review-skill = **{ skill }**
review-skill-assisted = **{ skill }**, mit Tipps
review-flawless = Jeder Versuch war so gut wie meiner.
review-sound = Jeder Versuch war solide.
review-overlooked = **Versuch { $row }** übersah etwas. { $reason }
review-tells-more = **Versuch { $row }:** `{ $better }` hätte wohl mehr verraten.
review-could-have-won = **Versuch { $row }:** `{ $better }` hätte der Code sein können, deiner nicht.
review-only-code = **Versuch { $row }:** Nur `{ $better }` passte noch.
luck-very-bad = Du hattest großes Pech.
luck-bad = Du hattest Pech.
luck-even = Glück und Pech hielten sich die Waage.
luck-good = Du hattest Glück.
luck-very-good = Du hattest großes Glück.

## A puzzle's worked solution

solution-legend = ↳ was an jeder Stelle noch möglich ist
step-positions = Je Stelle möglich: { $positions }
step-ruled-out = Bisher ausgeschlossen: { $digits }
step-one-more =
    { $nth ->
        [2] eine zweite { $digit }
        [3] eine dritte { $digit }
        [4] eine vierte { $digit }
       *[other] eine fünfte { $digit }
    }
step-out = Das schließt **{ $out }** aus.
step-no-marks = { $row } hat keinen Treffer. { step-out }
step-marks-are-taken = Der Code hat { $digits }, und das erklärt jeden Treffer von { $row }. { step-out }
step-marks-need = In { $row } kommt für Treffer nur { $digits } infrage. Im Code also: **{ $digits }**.
step-none-in-place = { $row } hat kein ●, also bleibt keine Ziffer an ihrer Stelle.
step-places-are-taken = { $placed } erklärt jedes ● von { $row }, also sitzt in { $others } nichts richtig.
step-places-need = In { $row } kann nur { $placed } für ● stehen, also muss der Code dazu passen.
step-must-be-in-place = Der Code enthält { $digit } und { $row } hat kein ○, also steht die **{ $digit }** dort richtig.
step-cannot-be-in-place = In { $row } kann { $digit } nicht richtig stehen, und es gibt kein ○. Das schließt **{ $digit }** aus.
step-rows-fill-the-code = { $row } und { $other } teilen keine mögliche Ziffer, ihre Treffer ergeben also den ganzen Code. Er besteht nur aus **{ $digits }**.
step-same-marks = In { $row } kann nur { $shared } treffen. { $other } hat auch { $shared } und nicht mehr Treffer. { step-out }
step-more-marks = { $row } hat mehr Treffer als { $other }. Beide haben { $shared }, der Rest kommt also von **{ $digits }** im Code.
step-others-add-none = Dann kommt jeder Treffer von { $other } aus { $shared }. { step-out }
step-more-in-place = { $row } hat mehr ● als { $other }. Wo sie abweichen, kann nur { $placed } richtig sitzen, also muss der Code dazu passen.
step-used-up = Jetzt platziert und anderswo gestrichen: **{ $digits }**.
step-code-is-full = Damit ist der Code voll: **{ $digits }**, in irgendeiner Reihenfolge.
step-only-digits-left = Nur **{ $digits }** bleiben übrig, also sind alle im Code.
step-last-positions = Für die { $digit } bleibt nur ein Weg: { $placed }
review-legend = { $grades } · Zahl: übrige Codes

## The daily, and a friend's code

daily-invitation = **Der Tagescode** ist für alle gleich, darum spielst du ihn privat. Du hast nur eine Chance.
confirm-guess = Ist **{ $guess }** dein Versuch?
play-in-private = Das wurde nicht gespielt, denn hier lesen alle mit. Drück auf „Spielen“ und rate auf deinem privaten Brett.
review-invitation = Dein letztes Spiel war ein Tagescode. Die Analyse zeigt den Code, darum öffnet sie sich privat.
earned-points = **{ points }**
earned-place = Platz { $rank } von { $players }
share-cracked = **Tagescode**, { $date } · { $player } · { $guesses }/{ $rounds }
share-failed = **Tagescode**, { $date } · { $player } · X/{ $rounds }
share-compare = Spiel ihn zu Ende, dann könnt ihr vergleichen.
compare-you = Du
compare-bot = Der Bot
compare-beat-the-bot = 🏅 Du hast den Bot geschlagen!
compare-nobody-else = Sonst ist hier noch niemand fertig.
daily-streak = Tage in Folge: { $days }
set-code-invitation = Gib den anderen einen Code zum Knacken. Niemand sieht deine Eingabe.
seen-by-nobody-else = ⚠️ Niemand sonst sieht das, denn dieser Server hält meine Antworten privat. Nimm einen Gruppenchat oder bitte einen Admin, mich hinzuzufügen.

## Races

race-title = 🏁 **Rennen** von { $host }
race-rules = { $rules } · { rounds }
race-open-to-all = Offen für alle, auf privaten Brettern.
race-open-to-named = Mit „Spielen“ bekommst du dein privates Brett.
race-end-shows-results = Wer mitgespielt hat, zeigt mit „Beenden“ das Ergebnis.
race-wait-for-all = Sind alle fertig, können Mitspielende mit „Beenden“ das Ergebnis zeigen.
race-all-finished = **Alle sind fertig.** { race-end-shows-results }
race-closed = Dieses Rennen ist vorbei.
racer-cracked = { $player } · geknackt in Runde { $guesses }
racer-playing = { $player } · bisher { guesses }
racer-failed = { $player } · ausgeschieden
race-invited = Eingeladen: { $players }
racer-absent = { $player } · nicht gestartet
racers-more = … und { $count } weitere
result-title = 🏁 **Das Rennen ist vorbei**
result-cracked = `{ $rank }` { $player } · { guesses }, { $time }
result-failed = `–` { $player } · nicht geknackt
result-absent = `–` { $player } · nicht angetreten

## Statistics and tables

stats-title = **Statistik** von { $player }
stats-empty = Noch keine gewerteten Spiele. Spiel `!daily` oder ein normales Solospiel.
    .by-button = Noch keine gewerteten Spiele. Spiel den Tagescode.
stats-ranked =
    { $games ->
        [one] { $games } gewertetes Spiel, { $percent } % gewonnen
       *[other] { $games } gewertete Spiele, { $percent } % gewonnen
    }
stats-skill = Tagescodes: { skill } im Schnitt
stats-average = Versuche pro Sieg: { $average } (Bot: { $solver })
stats-bars = Siege nach Zahl der Versuche
stats-bar = `{ $guesses }` { $bar } { $wins }
stats-streak = Tage in Folge: { $days }, Rekord: { $best }
stats-unranked =
    { $games ->
        [one] Ungewertet: { $games } Spiel, { $wins } gewonnen
       *[other] Ungewertet: { $games } Spiele, { $wins } gewonnen
    }
top-today = Heute
top-yesterday = Gestern
top-week = Diese Woche
top-month = Dieser Monat
top-all = Ewige Bestenliste
top-title =
    { $players ->
        [0] **{ $period }**
        [one] **{ $period }** · { $players } Person
       *[other] **{ $period }** · { $players } Personen
    }
top-points = `{ $rank }` { $player } · { points }
top-cracked = `{ $rank }` { $player } · { $guesses }/{ $rounds } (+{ $points })
top-failed = `–` { $player } · nicht geknackt
top-sharpest = 🎯 Bestes Können: { $player } · { percent }
top-empty = Keine Ergebnisse beim Tagescode.
top-races = **Gewonnene Rennen**
top-race-wins =
    { $wins ->
        [one] `{ $rank }` { $player } · { $wins } Sieg
       *[other] `{ $rank }` { $player } · { $wins } Siege
    }
top-scoring = Tagescode: { $full } Punkte minus Versuche.
removed = { $player } fehlt hier in Bestenlisten und täglichen Posts, und die Spiele zählen hier nicht. Die eigene Statistik bleibt. Rückgängig: `!top restore @player|!top restore:@player`
restored = { $player } zählt hier wieder in Bestenlisten und täglichen Posts.

## The daily post

post-title = ☀️ **Der Tagescode** vom { $date }
post-streak =
    { $days ->
        [one] 🔥 Serie dieses Servers: **{ $days } Tag**
       *[other] 🔥 Serie dieses Servers: **{ $days } Tage**
    }
post-today = **{ top-today }** · { $finished } fertig
post-still-playing =
    { $players ->
        [one] ⏳ 1 spielt noch
       *[other] ⏳ { $players } spielen noch
    }
post-best = 👑 { $player } · { $guesses }/{ $rounds }
post-cracked = `{ $rank }` { $player } · { $guesses }/{ $rounds }
post-not-cracked = Nicht geknackt: { $players }
post-more = … und { $count } weitere
post-may-change = Bis 1 Uhr zählen noch laufende Spiele.
post-how-to-move = Dieser Post kommt täglich hierher, sobald jemand den Tagescode beendet hat. Wer den Server verwaltet, kann ihn mit `!settings daily here 09:00|!settings daily:here 09:00` in einem anderen Kanal verschieben oder mit `!settings daily off|!settings daily:off` abschalten.
post-week = **Die Woche bisher**
post-last-week =
    { $winners ->
        [one] **Platz 1 der letzten Woche**
       *[other] **Die Besten der letzten Woche**
    }
post-winner = 🏆 { $player } · { points }

## Being forgotten

forget-press = Das löscht deine Spiele, Statistik und Serie endgültig und entfernt deinen Namen aus Teamspielen. Drück zum Bestätigen den Button.
forget-press-or-send = Das löscht deine Spiele, Statistik und Serie endgültig und entfernt deinen Namen aus Teamspielen. Drück zum Bestätigen den Button oder sende `!forget confirm`.
forgotten = Deine Daten sind gelöscht. Dass du dabei warst, bleibt beim heutigen Tagescode bis Mitternacht ({ $zone }) vermerkt, bei einem Rennen oder Spiel mit deinem Code bis zu dessen Ende. Auch ein Ausschluss aus Bestenlisten bleibt.
privacy-policy = Datenschutzerklärung: { $link }

## A server's settings

settings-title = **Einstellungen**
settings-saved = **Einstellungen** gespeichert
settings-prefix = Präfix: `{ $prefix }`
settings-defaults-solo = Vorgaben: { $rules }, { rounds }, Solo
settings-defaults-shared = Vorgaben: { $rules }, { rounds }, Team
settings-channels = Kanäle: { $channels }
settings-channels-all = Kanäle: alle
settings-channels-gone = Kanäle: alle, denn keinen der gewählten gibt es noch
settings-board-pegs = Brett: farbig (pegs)
settings-board-plain = Brett: Text (plain)
settings-bare-guesses-on = Ziffern ohne Befehl: an
settings-bare-guesses-off = Ziffern ohne Befehl: aus
settings-language = Sprache: { $language }
settings-language-auto = Sprache: { $language } (automatisch)
settings-daily = Täglicher Post: { $channel } um { $time } ({ $zone })
settings-daily-auto = Täglicher Post: automatisch, in { $channel }
settings-daily-auto-no-home = Täglicher Post: automatisch, im nächsten Kanal mit einem öffentlichen Spiel oder geteilten Tagescode
settings-daily-off = Täglicher Post: aus
settings-daily-cut-off = ⚠️ Der letzte Post wurde beim Senden unterbrochen und kam vielleicht nicht an.
settings-daily-gone = ⚠️ Der letzte Post schlug fehl: Den Kanal gibt es hier nicht mehr. Wähle einen anderen.
settings-daily-forbidden = ⚠️ Der letzte Post schlug fehl: Discord ließ mich dort nicht schreiben. Prüf meinen Zugriff auf den Kanal und ob ich ein Timeout habe.
settings-daily-refused = ⚠️ Discord hat den letzten Post abgelehnt. Prüfe die AutoMod-Regeln und ob es ein Textkanal ist.
settings-how = So änderst du sie: `!help settings|!help topic:settings`

## Help

greeting = 👋 Ich verstecke einen Code, du knackst ihn. Sende `!mastermind` zum Spielen oder `!help` für die Regeln.
help-basics =
    Knacke einen Geheimcode aus den Ziffern 1–9. Nach jedem Versuch siehst du, wie viele richtig sitzen ({ $in_place }) und wie viele vorkommen, aber versetzt sind ({ $out_of_place }). Welche es sind, siehst du nicht. Ziffern dürfen sich wiederholen, jede zählt nur einmal.

    Beim Code `1 2 2 5`:
    `3 1 2 2` → 1 richtig, 2 versetzt
    `2 2 2 2` → 2 richtig, 0 versetzt
help-command = `!{ $usage }` { $summary }
help-topics = Themen: { $topics }
help-options-title = **Optionen**, etwa `!mastermind -n 5 -r 8|!mastermind digits:5`
help-options-title-terminal = **Optionen**, etwa `mastermind play -n 5 -r 8`
help-digits = `-n|digits:` Ziffern, { $least } bis { $most } ({ $usual })
help-rounds = `-r|rounds:` Runden, { $least } bis { $most } ({ $usual })
help-colors = `-c|colors:` höchste Ziffer, { $least } bis { $most } ({ $usual })
help-switches =
    `classic|classic:True` 4 Ziffern, 6 Farben
    `--no-repeats|no-repeats:True` ohne Doppelte
    `--hard|hard:True` alle Antworten beachten
help-switches-discord =
    `--solo|scope:solo` dein eigenes Spiel
    `--shared|scope:shared` alle hier raten mit
    `--turns|turns:True` niemand rät zweimal in Folge
    `--repeats|no-repeats:False`, `--no-hard|hard:False` und `--no-turns|turns:False` heben Servervorgaben auf.
help-coach = **Training**
    Ein Tipp kostet keine Runde, doch der Sieg wird nicht gewertet. Die Analyse vergleicht deine Versuche nach erwartetem Nutzen mit meinen: optimal, gut, schwach oder nutzlos. Können ist der Schnitt daraus. Glück heißt, mehr zu erfahren als erwartet.
help-puzzle = **Rätsel**
    Du bekommst ein paar bewertete Zeilen, zu denen genau ein Code passt, und 3 Versuche. Glück brauchst du nicht: Ein leichtes löst du Zeile für Zeile, ein schweres durch Vergleichen. Jeder Tipp nennt den nächsten Schritt, die Analyse zeigt alle.
help-crack = **Der Bot rät**
    Denk dir einen Code aus. Antworte auf jeden Versuch mit zwei Zahlen: wie viele Ziffern richtig, wie viele versetzt.
help-crack-terminal = { help-crack } Starte mit `mastermind crack`.
help-daily = **Der Tagescode**
    Ein Code für alle, neu um Mitternacht ({ $zone }). Du hast nur eine Chance, ohne Tipps, und nach Tagesende noch eine Stunde Zeit. Dein Brett ist privat und auf jedem Server und in DMs dabei. Tägliche Siege ergeben eine Serie.
help-friends = **Mit Freunden**
    Im Rennen knacken alle privat denselben Code. Die wenigsten Versuche gewinnen, bei Gleichstand zählt die Zeit. Erwähne, wer mitspielt, sonst dürfen alle.
help-stats = **Statistik**
    Gewertet werden Tagescodes und Solospiele mit Standardregeln, Siege mit Tipps aber nicht. Wer aufgibt oder ein Spiel 30 Tage liegen lässt, verliert es.
    `!top all|!top period:all` ist die ewige Bestenliste. Für die Serververwaltung: `!top remove @player|!top remove:@player` · `restore`
help-setting-prefix = `!settings prefix ?|!settings prefix:?`
help-setting-defaults = `!settings defaults -n 5 --solo|!settings defaults:-n 5 --solo`
help-setting-channels = `!settings channels #a #b|!settings channels:#a #b` oder `all`
help-setting-board = `!settings board plain|!settings board:plain` oder `pegs`
help-setting-bare-guesses = `!settings bare-guesses off|!settings bare-guesses:off` oder `on`
help-setting-daily = `!settings daily here 09:00|!settings daily:here 09:00`, `auto` oder `off`
help-setting-language = `!settings language de|!settings language:de` oder `auto`
help-settings = **Einstellungen**, nur mit „Server verwalten“
    { $settings }
    `!settings reset|!settings reset:True`
    Neue Vorgaben ersetzen alle alten. Präfix vergessen? Erwähne stattdessen mich.
help-settings-dm = **Einstellungen** dieser DM
    { $settings }
    `!settings reset|!settings reset:True`

## Mistakes in a command

use-digits = Nimm Ziffern von 1 bis { $highest }.
not-a-digit = „{ $word }“ ist keine ganze Zahl. { use-digits }
not-a-color = „{ $word }“ ist keine ganze Zahl und keine meiner Farben. Nimm Ziffern von 1 bis { $highest } oder { $colors }.
digit-too-low = „{ $word }“ ist zu niedrig. { use-digits }
digit-too-high = „{ $word }“ ist zu hoch. { use-digits }
number-too-high = „{ $word }“ ist zu hoch. Nimm Ziffern von 1 bis { $highest }, alle am Stück oder alle getrennt.
too-few-digits =
    { $given ->
        [0] Zu wenige Ziffern: Der Code hat { $wanted }, du hast keine angegeben.
       *[other] Zu wenige Ziffern: Der Code hat { $wanted }, du hast { $given } angegeben.
    }
too-many-digits = Zu viele Ziffern: Der Code hat { $wanted }, du hast { $given } angegeben.
repeated-digit = Die { $digit } kommt zweimal vor, aber Doppelte sind hier nicht erlaubt.
unknown-option = „{ $word }“ ist keine Option. Es gibt `classic`, `-n`, `-r`, `-c`, `--no-repeats`, `--hard`, `--turns`, `--solo` und `--shared`.
not-for-puzzles = „{ $word }“ ist keine Option für Rätsel. Es gibt `easy`, `hard`, `-n`, `-c`, `--no-repeats`, `--solo`, `--shared`.
no-such-puzzle = Für dieses Brett gibt es solche Rätsel nicht. Sie haben { $least } bis { $most } Ziffern.
puzzle-colors = `{ $level }` braucht mindestens { $with } Farben, mit `--no-repeats|no-repeats:True` { $without }.
bare-number = Vor „{ $word }“ fehlt eine Option: `-n` für Ziffern, `-r` für Runden oder `-c` für Farben.
repeated-option = „{ $word }“ steht doppelt da. Gib jede Option nur einmal an.
option-takes = `{ $short }` (`{ $long }`) braucht eine ganze Zahl von { $least } bis { $most }.
missing-value = Da fehlt eine Zahl: { $takes }
not-a-number = „{ $word }“ ist keine ganze Zahl. { $takes }
out-of-range = „{ $word }“ liegt nicht im erlaubten Bereich. { $takes }
contradiction = „{ $word }“ und „{ $other }“ widersprechen sich. Wähle eins.
too-few-colors = Mit `--no-repeats|no-repeats:True` reichen { $colors } Farben nur für { $colors } Ziffern, nicht für { $digits }. Verringere `-n|digits:` oder nimm `--repeats|no-repeats:False`.
unexpected-word = „{ $word }“ gehört da nicht hin. So geht es: `!{ $usage }`.
bot-as-racer = Bots dürfen nicht ins Rennen. Erwähne nur Menschen.
not-a-mention = „{ $word }“ ist keine Erwähnung. Gib `@` ein und wähle jemanden aus der Liste.
bad-removal = Nenne genau eine Person und sonst nichts: `!top remove @player|!top remove:@player` · `!top restore @player|!top restore:@player`
bad-score = Antworte mit zwei ganzen Zahlen (richtig, versetzt): `!score 1 2|!score in-place:1 out-of-place:2`
    .by-button = Antworte mit zwei ganzen Zahlen (richtig, versetzt), etwa `1 2`.
code-in-the-open = Einen Code im Chat können alle lesen. Sende nur `!setcode` und gib im Formular einen neuen ein.
unknown-topic = Zu „{ $word }“ gibt es keine Hilfe. Themen: { $topics }.
option-does-not-fit = `{ $option }` muss zu `-n`, `-c` und den anderen Optionen passen. { $cause }
unknown-setting = „{ $word }“ ist keine Einstellung. Es gibt { $keys } und `reset`.
bad-prefix = Ein Präfix hat 1 bis { $most } Zeichen, ohne Leerzeichen, Backtick oder `@`, und beginnt weder mit `/` noch mit einer Ziffer: `!settings prefix ?|!settings prefix:?`
no-defaults = Nenne die Optionen für neue Spiele: `!settings defaults -n 5 --solo|!settings defaults:-n 5 --solo`
bad-channels = Nenne `all` oder 1 bis { $most } Kanäle: Gib `#` ein und wähle jeden aus der Liste. Eine Kategorie schreibst du `<#ID>`.
bad-setting = Das passt nicht zu `{ $key }`. So geht es: { $example }.
bad-language = „{ $word }“ spreche ich nicht. Wähle `auto` oder eine dieser Sprachen: { $languages }
no-language = Nenne dahinter eine Sprache oder `auto`: { $languages }
other-time-zone = Gib die Uhrzeit in meiner Zeitzone an: { $zone }.
unknown-channel = Dieser Server hat keinen Kanal mit der ID { $id }. Gib `#` ein und wähle einen aus der Liste, oder kopiere die ID noch einmal. In einen archivierten Thread musst du zuerst etwas schreiben.
channel-takes-no-messages = In ein Forum oder eine Kategorie kann der Post nicht. Wähle einen Textkanal oder Thread.
near-miss = „{ $word }“ ist kein Befehl. Meintest du `!{ $command }`?
unknown-button = Diese Schaltfläche oder dieser Befehl ist veraltet. Nutze das neueste Brett oder starte ein neues Spiel.

## Refusals

no-game = Du hast hier kein laufendes Spiel. Starte eins mit `!mastermind`.
race-is-private = Ein Rennen spielst du auf deinem privaten Brett. Drück beim Rennen auf „Spielen“.
race-is-elsewhere = Du bist in { $channel } in einem Rennen. Gib es auf seinem Brett auf oder beende das Spiel hier mit `!giveup`.
daily-is-private = Den Tagescode spielst du auf deinem privaten Brett: `!daily`
solo-game-open = Du hast hier schon ein laufendes Spiel.
solo-game-open-terminal = Du hast hier schon ein laufendes Spiel. `!board` zeigt es, `!giveup` beendet es.
shared-game-open = Ein Teamspiel läuft. Falls niemand rät, darfst du es { $when } beenden.
shared-game-open-to-end = Ein Teamspiel läuft. Du darfst es beenden und neu starten.
not-the-starter = Nur wer das Spiel gestartet hat oder den Server verwaltet, kann es jetzt beenden. Nach 10 Minuten ohne Versuch dürfen alle ({ $when }).
game-over = Das Spiel ist vorbei. Starte ein neues mit `!mastermind`.
    .by-button = Das Spiel ist vorbei.
daily-over = Das Spiel ist vorbei. Jeden Tag gibt es einen neuen Tagescode.
game-gone = Das Spiel gibt es nicht mehr. Starte ein neues mit `!mastermind`.
    .by-button = Das Spiel gibt es nicht mehr.
not-your-game = Das ist nicht dein Spiel. Starte dein eigenes mit `!mastermind`.
    .by-button = Das ist nicht dein Spiel.
not-your-guess = Nur wer den Code getippt hat, kann ihn raten. Sende deinen mit `!guess`.
already-guessed = `{ $guess }` steht schon auf dem Brett. Du verlierst keine Runde.
breaks-clue = Im schweren Modus muss ein Versuch zu allen Antworten passen. Deiner widerspricht dieser: `{ $guess }` ergab { score }.
not-your-turn = Du hast zuletzt geraten. Lass die anderen ran oder rate { $when } wieder.
setter-cannot-play = Der Code ist von dir, also raten die anderen.
code-length = Ein Code hat { $least } bis { $most } Ziffern.
no-hints = Beim Tagescode und im Rennen gibt es keine Tipps.
no-cracking = Solange dein Tagescode oder Rennen offen ist, knacke ich keinen Code dieser Größe. Spiele erst zu Ende, oder wähle eine andere Größe.
solver-busy = Ich rechne gerade viel, versuch es gleich noch mal.
nothing-to-review = Für eine Analyse musst du hier erst ein Spiel beenden.
not-while-racing = Deine Analyse gibt es nach dem Rennen.
nothing-to-compare = Vergleichen kann nur, wer diesen Code zu Ende gespielt hat.
bot-is-guessing = In deinem Spiel hier rate ich. Antworte mit `!score 1 2|!score in-place:1 out-of-place:2` oder hör mit `!giveup` auf.
bot-is-not-guessing = Ich knacke hier gerade keinen Code von dir. Starte mit `!crack`.
bot-has-not-asked = Gerade gibt es nichts zu beantworten. Siehe `!board`.
    .by-button = Gerade gibt es nichts zu beantworten.
out-of-turn = Dieser Button ist aus einer anderen Runde. Siehe `!board`.
    .by-button = Dieser Button ist aus einer anderen Runde.
impossible-score = Das geht bei `{ $guess }` nicht: Kein Code ergibt { score }. Zähl bitte noch mal nach.
nothing-to-undo = Es gibt noch keine Antwort zum Zurücknehmen.
too-many-undos = Du hast in diesem Spiel zu oft etwas zurückgenommen. Antworte weiter oder hör mit `!giveup` auf.
    .by-button = Du hast in diesem Spiel zu oft etwas zurückgenommen. Antworte weiter oder gib auf.
daily-taken = Den heutigen Tagescode hast du schon gespielt. Der nächste kommt { $when }.
already-shared = Dieses Ergebnis hast du hier schon geteilt.
read-only = Du darfst hier nicht schreiben, also poste ich nichts für dich. Nimm einen Kanal, in dem du schreiben kannst.
needs-company = Das geht nur mit anderen, also auf einem Server oder im Gruppenchat.
needs-discord = Das geht nur auf Discord.
needs-server = Einstellungen gibt es auf Servern mit diesem Bot und in deiner DM mit ihm. Sende den Befehl dort.
server-setting = Diese Einstellung gibt es nur auf Servern. In einer DM kannst du `board` und `language` einstellen.
needs-manager = Dafür brauchst du die Berechtigung „Server verwalten“.
not-a-member = Diese Person steht hier in keiner Bestenliste. `!top` zeigt, wer darin steht.
not-removed = Diese Person wurde hier nicht entfernt. Wer nach 30 Tagen Pause fehlt, ist mit dem nächsten Befehl wieder dabei.
post-needs-bot = Der tägliche Post käme nie an: Dieser Server hat nur meine Befehle hinzugefügt. Füge auch den Bot hinzu und stell ihn dann neu ein: { $link }
post-needs-view = Der tägliche Post käme nie an: Ich sehe diesen Kanal nicht. Füge den Bot mit „Kanal ansehen“ und „Nachrichten senden“ zu seinen Berechtigungen hinzu oder wähle einen anderen.
already-hosting = Dieses Rennen von dir läuft noch. Du kannst es beenden, wenn die anderen fertig sind, oder 10 Minuten nach dem Start.
too-many-racers = Ein Rennen hat höchstens { $most } Plätze.
not-invited = Dieses Rennen ist nur für Eingeladene. Starte dein eigenes mit `!race`.
    .by-button = Dieses Rennen ist nur für Eingeladene.
race-taken = Du hattest deinen Versuch in diesem Rennen schon. Starte dein eigenes mit `!race`.
    .by-button = Du hattest deinen Versuch in diesem Rennen schon.
race-over = Das Rennen ist vorbei.
race-is-young = Noch sind nicht alle fertig. Beenden kannst du das Rennen, sobald sie es sind, spätestens { $when }.
race-not-idle = Nur wer das Rennen gestartet hat oder den Server verwaltet, kann es jetzt beenden. Nach 10 Minuten ohne Versuch dürfen alle ({ $when }).
wrong-channel = Auf diesem Server wird Mastermind in { $channels } gespielt.
channel-busy = In diesem Kanal ist zu viel los. Ich überspringe neue Befehle, bis ich aufgeholt habe.
too-many-commands = Du schickst Befehle schneller, als ich antworten kann. Ich überspringe deine neuen, bis ich aufgeholt habe.
fault = Sorry, bei mir ging etwas schief, und das hat nicht gezählt. Versuch es bitte noch mal.
fault-but-counted = Sorry, bei mir ging etwas schief, aber dein Zug zählt. Siehe `!board`.
    .by-button = Sorry, bei mir ging etwas schief, aber dein Zug zählt.
fault-may-have-counted = Sorry, bei mir ging etwas schief, und ich weiß nicht, ob das gezählt hat. Sieh bitte nach, bevor du es noch mal versuchst.

## Commands

command-mastermind = Spiel starten
command-guess = Versuch abgeben
    .arguments = 1 2 3 4|code:1234
command-board = Brett zeigen
command-giveup = Aufgeben und Code sehen
command-help = Mehr erfahren
    .arguments = THEMA|topic:
command-hint = Einen Tipp holen
command-review = Letztes Spiel analysieren
command-puzzle = Code per Logik finden
    .arguments = hard|level:hard
command-crack = Den Bot raten lassen
command-score = Dem Bot antworten
    .arguments = 1 2|in-place:1 out-of-place:2
command-undo = Letzte Antwort zurücknehmen
command-reveal = Falsche Antwort finden
    .arguments = 1 2 2 5|code:1225
command-daily = Tagescode spielen
command-race = Rennen starten
    .arguments = @Freunde|players:@Freunde
command-setcode = Code für die anderen wählen
command-stats = Statistik zeigen
    .arguments = @Name|player:@Name
command-top = Bestenliste zeigen
    .arguments = week|period:week
command-forget = Deine Daten löschen
command-settings = Einstellungen verwalten

## The options of slash commands

option-digits = Länge des Codes
option-rounds = Anzahl der Versuche
option-colors = Die höchste Ziffer
option-no-repeats = Keine Ziffer kommt doppelt vor
option-hard = Versuche müssen zu allen Antworten passen
option-classic = Wie im Brettspiel: 4 Ziffern, 6 Farben
option-turns = Im Teamspiel rät niemand zweimal in Folge
option-scope = Dein eigenes Spiel oder eins für alle
option-level = easy geht Zeile für Zeile, hard braucht mehrere Zeilen zugleich
option-players = Erwähne, wer mitspielt, sonst dürfen alle
option-code = Die Ziffern, etwa 1225
option-period = Welche Bestenliste du ganz sehen willst
option-remove = Für die Serververwaltung: wer hier aus den Bestenlisten soll
option-restore = Für die Serververwaltung: wer hier zurück in die Bestenlisten soll
option-page = Die Seite, bei langen Spielen
option-topic = Was ich erklären soll
option-player = Wessen Statistik
option-in-place = Richtige Ziffern am richtigen Platz
option-out-of-place = Versetzte Ziffern: im Code, aber am falschen Platz
option-reset = Zurück zu den Grundeinstellungen des Bots
option-prefix = Womit Textbefehle beginnen, etwa ?
option-defaults = Optionen für neue Spiele, etwa -n 5 --solo
option-channels = Wo gespielt wird: #Kanal-Erwähnungen oder all
option-board = Wie das Brett aussieht: pegs (farbig) oder plain (Text) für Screenreader
option-bare-guesses = Ob bloße Ziffern im Chat als Versuch zählen: on oder off
option-daily = Täglicher Post: here oder ein #Kanal und eine Uhrzeit wie 09:00. Oder auto oder off
option-language = Die Sprache für alles Öffentliche hier, etwa de, oder auto

## Buttons and forms

button-guess = Raten
button-score = Antworten
button-set-code = Code wählen
button-hint = Tipp
button-give-up = Aufgeben
button-confirm-give-up = Ja, aufgeben
button-keep-playing = Weiterspielen
button-erase = ⌫
button-undo = Rückgängig
button-older = Ältere
button-show = Zum Spiel
button-reveal = Aufdecken
button-race = Neues Rennen
button-review = Analyse
button-compare = Vergleich
button-more = Mehr
button-share = Teilen
button-play = Spielen
button-start = Start
button-daily = Tagescode
button-puzzle = Rätsel
button-another-puzzle = Neues Rätsel
button-week = Woche
button-month = Monat
button-end = Beenden
button-play-again = Noch mal
button-my-own-game = Solospiel
button-start-anew = Neu starten
button-forget = Daten löschen
form-guess = Versuch abgeben
form-guess-label = Dein Versuch
form-shape =
    { $digits ->
        [one] { $digits } Ziffer von 1 bis { $colors }
       *[other] { $digits } Ziffern, jede von 1 bis { $colors }
    }
form-shape-no-repeats =
    { $digits ->
        [one] { $digits } Ziffer von 1 bis { $colors }
       *[other] { $digits } verschiedene Ziffern von 1 bis { $colors }
    }
form-guess-placeholder = Die Ziffern, mit oder ohne Leerzeichen
form-score = Antworte auf meinen Versuch
form-score-label = Wie viele richtig, wie viele versetzt?
form-score-placeholder = Zwei Zahlen, etwa 1 2
form-reveal = Falsche Antwort finden
form-set-code = Code wählen
form-code-label = Dein Geheimcode
form-any-length = 1 bis { $most } Ziffern, jede von 1 bis { $colors }
form-any-length-no-repeats = Beliebig viele Ziffern von 1 bis { $colors }, ohne Doppelte

## Under the bot's name, and in the terminal

status-slash = Spielen: /mastermind
status-slash-or-text = Spielen: /mastermind oder { $prefix }mastermind
terminal-offer-another = `!{ $command }` startet ein neues Spiel.
terminal-offer-review = `!review` analysiert dieses.
terminal-offer-leave = Mit Enter beendest du.

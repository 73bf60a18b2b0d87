# French, machine-made. en.ftl explains each message.

## Read without Fluent

language-names = Français, French
number-example = 1 234,5
typed-help = aide
typed-and = et
typed-greetings = salut bonjour bonsoir coucou hé stp
typed-colors = rouge, orange, jaune, vert verte, bleu bleue, violet violette mauve, marron brun brune, noir noire, blanc blanche

## Phrases

someone = quelqu’un
a-player = quelqu’un
score =
    { $in_place ->
        [one] { $in_place } bien placé
       *[other] { $in_place } bien placés
    }, { $out_of_place ->
        [one] { $out_of_place } mal placé
       *[other] { $out_of_place } mal placés
    }
legend = { $in_place } bien placé  { $out_of_place } mal placé
rules =
    { $digits ->
        [one] { $digits } chiffre
       *[other] { $digits } chiffres
    }, 1–{ $colors }{ $repeats ->
        [no] , sans doublon
       *[yes] {""}
    }{ $hard ->
        [yes] , difficile
       *[no] {""}
    }{ $turns ->
        [yes] , à tour de rôle
       *[no] {""}
    }
rounds =
    { $rounds ->
        [one] { $rounds } essai
       *[other] { $rounds } essais
    }
guesses =
    { $guesses ->
        [one] { $guesses } essai
       *[other] { $guesses } essais
    }
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
percent = { $percent } %
skill = Précision { percent }
date =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
       *[12] déc.
    }
code-was = Le code était **{ $code }**

## A board's title

title-solo = **Solo** de { $owner } · { $rules }
title-solo-alone = **Partie solo** · { $rules }
title-shared = **Partie commune** · { $rules }
title-friend = **Code** de { $owner } · { $rules }
title-crack = **Bot** contre { $owner } · { $rules }
title-crack-alone = **Je devine ton code** · { $rules }
title-daily = **Défi** du { $date } · { $rules }
title-race = **Course** · { $rules }
puzzle-of-level =
    { $hard ->
        [yes] Énigme difficile
       *[no] Énigme facile
    }
title-puzzle = **{ $puzzle }** · { $rules }
title-puzzle-solo = **{ $puzzle }** de { $owner } · { $rules }

## What has just happened

started-press = Code prêt. Appuie sur Proposer.
started-tap =
    { $digits ->
        [1] Choisis 1 chiffre, puis Proposer.
       *[other] Choisis { $digits } chiffres, puis Proposer.
    }
started-tap-or-type = Proposer ouvre un formulaire de saisie.
digits-can-repeat = Un chiffre peut se répéter.
marks-show-no-positions = Les marques disent combien, pas quelles positions.
started-type =
    { $digits ->
        [one] Code prêt. Écris { $digits } chiffre.
       *[other] Code prêt. Écris { $digits } chiffres.
    }
started-crack = Pense à un code, à moi de le trouver.
started-puzzle = Un seul code convient à ces lignes. Lequel ?
scored = **{ $guess }** → { score }
undone = Ta dernière réponse est annulée.
give-up = **Abandonner cette partie ?**
give-up-daily = **Abandonner ?** Pas de seconde chance aujourd’hui, et ta série s’arrête.
give-up-race = **Abandonner ?** Tu seras hors course.
give-up-shared = **Abandonner ?** La partie s’arrête pour tout le monde.

## How a game stands

older-rows =
    { $rows ->
        [one] … { $rows } ligne précédente
       *[other] … { $rows } lignes précédentes
    }
older-rows-by-command = { older-rows } (`!board { $page }|!board page:{ $page }`)
    .by-button = { older-rows }
rounds-left = **Encore { rounds }**
rounds-left-assisted = { rounds-left } · avec indice
you-cracked-it = 🎉 Tu as trouvé en { guesses } !
you-cracked-it-assisted = 🎉 Tu as trouvé en { guesses }, avec indice !
player-cracked-it = 🎉 { $player } a trouvé en { guesses } !
player-cracked-it-assisted = 🎉 { $player } a trouvé en { guesses }, avec indice !
out-of-rounds = Tous les essais sont épuisés.
given-up = Partie abandonnée.
stopped = La course est finie.
daily-overdue = Le délai est écoulé.
code-after-race = Tu verras le code à la fin de la course.
next-daily = Prochain code { $when }
next-daily-is-out = Un nouveau code est sorti { $when }

## The bot guessing

bot-thinking = Je réfléchis à mon prochain essai.
bot-asking =
    { still-possible }
    Compare **{ $guess }** à ton code.
    Réponds avec `!score` et deux nombres : bien placés, puis mal placés.
    .by-button =
        { still-possible }
        Compare **{ $guess }** à ton code, puis appuie sur Répondre.
bot-stumped = Tes réponses se contredisent : aucun code ne convient. Reviens en arrière avec `!undo`, ou envoie `!reveal` avec ton code et je trouverai l’erreur.
    .by-button = Tes réponses se contredisent : aucun code ne convient. Reviens en arrière avec Annuler, ou appuie sur Révéler et je trouverai l’erreur.
bot-cracked-it = J’ai trouvé en { guesses }.
bot-out-of-rounds = 🎉 Je n’ai plus d’essais. Tu as gagné !
player-beat-the-bot = 🎉 Je n’ai plus d’essais. { $player } a gagné !
answer-wrong = La réponse { $row } était fausse : `{ $guess }` donne { score }.
answers-wrong-more = … et { $count } de plus.
answers-right = Aucune réponse n’était fausse.

## Hints and reviews

still-possible =
    { $codes ->
        [one] Encore { $codes } code possible.
       *[other] Encore { $codes } codes possibles.
    }
hint-count = 💡 { still-possible }
hint-guess = Essaie **{ $guess }**
hint-in-brief = 💡 { hint-guess }
hint-probe = Pas le code, mais un essai plus utile.
hint-outdated = Cet indice date d’avant `{ $guess }`. Demande un nouvel indice.
hint-asked-by = Indice demandé par { $player }.
hint-sampled = Le décompte est exact. L’essai est le meilleur d’un échantillon.
hint-step = 💡 **Étape { $number } sur { $steps } :** { $step }
reason-one-row = { $row } le prouve : { $fact }.
reason-rows = { $rows } et { $last } le prouvent : { $fact }.
fact-absent = il n’y a pas de { $digit }
fact-several-absent = il n’y a pas de { $digits } ni de { $last }
fact-present = il y a un { $digit }
fact-several-present = le code contient { $digits } et { $last }
fact-at = en position { $position }, c’est un { $digit }
grade-best = idéal
grade-good = bon
grade-weak = faible
grade-wasted = gâché
review-turn =
    { $codes ->
        [one] **{ $grade }**, { $codes } restant
       *[other] **{ $grade }**, { $codes } restants
    }
review-turn-won = **{ $grade }**, trouvé
review-page = Page { $page } sur { $pages }.
review-more = Page { $page } sur { $pages }. Suite : `!review { $next }|!review page:{ $next }`
review-empty = Aucun essai, donc ni précision ni chance à évaluer.
review-skill = **{ skill }**
review-skill-assisted = **{ skill }**, avec indice
review-flawless = Tous tes essais valaient les miens.
review-sound = Tous tes essais étaient solides.
review-overlooked = L’**essai { $row }** a oublié ceci. { $reason }
review-tells-more = **Essai { $row } :** `{ $better }` promettait d’en révéler plus.
review-could-have-won = **Essai { $row } :** `{ $better }` pouvait gagner, pas le tien.
review-only-code = **Essai { $row } :** seul `{ $better }` était encore possible.
luck-very-bad = Tu n’as vraiment pas eu de chance.
luck-bad = Tu n’as pas eu de chance.
luck-even = Ni chance ni malchance.
luck-good = Tu as eu de la chance.
luck-very-good = Tu as eu beaucoup de chance.

## A puzzle's worked solution

solution-legend = ↳ ce qui reste possible à chaque position
step-positions = Possible par position : { $positions }
step-ruled-out = Déjà exclus : { $digits }
step-one-more =
    { $nth ->
        [2] un deuxième { $digit }
        [3] un troisième { $digit }
        [4] un quatrième { $digit }
       *[other] un cinquième { $digit }
    }
step-out = Cela exclut **{ $out }**.
step-no-marks = { $row } n’a aucune marque. { step-out }
step-marks-are-taken = Le code contient { $digits }, ce qui explique chaque marque de { $row }. { step-out }
step-marks-need = Dans { $row }, les marques ne peuvent venir que de { $digits }. Le code contient **{ $digits }**.
step-none-in-place = { $row } n’a pas de ● : aucun chiffre ne reste à sa position.
step-places-are-taken = { $placed } explique chaque ● de { $row }, donc rien dans { $others } n’est bien placé.
step-places-need = Dans { $row }, seul { $placed } peut valoir ●, donc le code doit y correspondre.
step-must-be-in-place = Le code contient un { $digit } et { $row } n’a pas de ○ : le **{ $digit }** y est bien placé.
step-cannot-be-in-place = Dans { $row }, le { $digit } ne peut pas être bien placé, et il n’y a pas de ○. Cela exclut **{ $digit }**.
step-rows-fill-the-code = { $row } et { $other } n’ont aucun chiffre possible en commun, donc leurs marques font tout le code. Il est tiré de **{ $digits }**.
step-same-marks = Dans { $row }, les marques ne peuvent venir que de { $shared }. { $other } a aussi { $shared }, et pas plus de marques. { step-out }
step-more-marks = { $row } a plus de marques que { $other }. Les deux ont { $shared }, donc l’écart vient de **{ $digits }**, dans le code.
step-others-add-none = Chaque marque de { $other } vient alors de { $shared }. { step-out }
step-more-in-place = { $row } a plus de ● que { $other }. Là où elles diffèrent, seul { $placed } peut être bien placé, donc le code doit y correspondre.
step-used-up = Désormais en place, donc à rayer ailleurs : **{ $digits }**.
step-code-is-full = Le code est complet : **{ $digits }**, dans un certain ordre.
step-only-digits-left = Il ne reste que **{ $digits }**, donc le code les contient tous.
step-last-positions = Le { $digit } du code ne peut aller ailleurs : { $placed }
review-legend = { $grades } · nombre : codes restants

## The daily, and a friend's code

daily-invitation = **Le défi du jour** est le même pour tout le monde, il se joue donc en privé. Tu n’as qu’une tentative.
confirm-guess = Veux-tu proposer **{ $guess }** ?
play-in-private = Ce code n’a pas été joué, car tout le monde peut le lire ici. Appuie sur Jouer et propose-le sur ton plateau privé.
review-invitation = Ta dernière partie était un défi. Son analyse montre le code, elle s’ouvre donc en privé.
earned-points = **{ points }**
earned-place = rang { $rank } sur { $players }
share-cracked = **Défi** du { $date } · { $player } · { $guesses }/{ $rounds }
share-failed = **Défi** du { $date } · { $player } · X/{ $rounds }
share-compare = Termine-le aussi pour comparer vos parties.
compare-you = Toi
compare-bot = Le bot
compare-beat-the-bot = 🏅 Tu as battu le bot !
compare-nobody-else = Personne d’autre n’a encore fini ici.
daily-streak = Série de défis : { $days }
set-code-invitation = Cache un code à faire deviner. Personne ne voit ce que tu saisis.
seen-by-nobody-else = ⚠️ Personne d’autre ne voit ceci, car ce serveur garde mes réponses privées. Essaie dans un groupe privé, ou demande à un admin de m’ajouter.

## Races

race-title = 🏁 **Course** lancée par { $host }
race-rules = { $rules } · { rounds }
race-open-to-all = Ouverte à tous, sur un plateau privé.
race-open-to-named = Appuie sur Jouer pour ouvrir ton plateau privé.
race-end-shows-results = Un participant peut appuyer sur Terminer pour voir les résultats.
race-wait-for-all = Quand tout le monde a fini, un participant peut appuyer sur Terminer pour voir les résultats.
race-all-finished = **Tout le monde a fini.** { race-end-shows-results }
race-closed = Cette course est finie.
racer-cracked = { $player } · a trouvé en { $guesses }
racer-playing = { $player } · en cours, { guesses }
racer-failed = { $player } · hors course
race-invited = Sur invitation : { $players }
racer-absent = { $player } · n’a pas commencé
racers-more = … et { $count } de plus
result-title = 🏁 **La course est finie**
result-cracked = `{ $rank }` { $player } · { guesses }, { $time }
result-failed = `–` { $player } · n’a pas trouvé
result-absent = `–` { $player } · n’a pas joué

## Statistics and tables

stats-title = **Statistiques** · { $player }
stats-empty = Pas encore de partie classée. Lance `!daily` ou une partie solo standard.
    .by-button = Pas encore de partie classée. Tente le défi du jour.
stats-ranked =
    { $games ->
        [one] { $games } partie classée, { $percent } % de succès
       *[other] { $games } parties classées, { $percent } % de succès
    }
stats-skill = { skill } en moyenne aux défis
stats-average = Essais par victoire : { $average } (bot : { $solver })
stats-bars = Victoires par nombre d’essais
stats-bar = `{ $guesses }` { $bar } { $wins }
stats-streak = Série de défis : { $days }, record : { $best }
stats-unranked =
    { $games ->
        [one] Hors classement : { $games } partie
       *[other] Hors classement : { $games } parties
    }, { $wins ->
        [one] { $wins } gagnée
       *[other] { $wins } gagnées
    }
top-today = Aujourd’hui
top-yesterday = Hier
top-week = Cette semaine
top-month = Ce mois-ci
top-all = Depuis le début
top-title =
    { $players ->
        [0] **{ $period }**
        [one] **{ $period }** · { $players } personne
       *[other] **{ $period }** · { $players } personnes
    }
top-points = `{ $rank }` { $player } · { points }
top-cracked = `{ $rank }` { $player } · { $guesses }/{ $rounds } (+{ $points })
top-failed = `–` { $player } · n’a pas trouvé
top-sharpest = 🎯 Meilleure précision : { $player } · { percent }
top-empty = Personne n’a terminé de défi.
top-races = **Courses gagnées**
top-race-wins =
    { $wins ->
        [one] `{ $rank }` { $player } · { $wins } victoire
       *[other] `{ $rank }` { $player } · { $wins } victoires
    }
top-scoring = Défi : { $full } points, moins 1 par essai.
removed = { $player } quitte les classements et les annonces du défi, et ses parties ne comptent plus ici. Ses statistiques restent. Pour annuler : `!top restore @player|!top restore:@player`
restored = { $player } compte de nouveau dans les classements et les annonces du défi.

## The daily post

post-title = ☀️ **Le défi** du { $date } est là !
post-streak =
    { $days ->
        [one] 🔥 Série du serveur : **{ $days } jour**
       *[other] 🔥 Série du serveur : **{ $days } jours**
    }
post-today =
    { $finished ->
        [one] **{ top-today }** · 1 a fini
       *[other] **{ top-today }** · { $finished } ont fini
    }
post-still-playing =
    { $players ->
        [one] ⏳ 1 joue encore
       *[other] ⏳ { $players } jouent encore
    }
post-best = 👑 { $player } · { $guesses }/{ $rounds }
post-cracked = `{ $rank }` { $player } · { $guesses }/{ $rounds }
post-not-cracked = Sans succès : { $players }
post-more = … et { $count } de plus
post-may-change = Les parties en cours peuvent changer le classement jusqu’à 1 h.
post-how-to-move = Cette annonce arrive ici chaque jour, après le premier défi terminé. Un responsable peut la déplacer en envoyant `!settings daily here 09:00|!settings daily:here 09:00` dans un autre salon, ou l’arrêter avec `!settings daily off|!settings daily:off`.
post-week = **La semaine en cours**
post-last-week =
    { $winners ->
        [one] **En tête la semaine dernière**
       *[other] **Ex æquo en tête la semaine dernière**
    }
post-winner = 🏆 { $player } · { points }

## Being forgotten

forget-press = Tes parties, tes statistiques et ta série seront effacées pour de bon, et ton nom retiré des parties communes. Pour confirmer, appuie sur le bouton.
forget-press-or-send = Tes parties, tes statistiques et ta série seront effacées pour de bon, et ton nom retiré des parties communes. Pour confirmer, appuie sur le bouton ou envoie `!forget confirm`.
forgotten = Tes données sont effacées. Une trace de ta participation reste pour le défi du jour jusqu’à minuit ({ $zone }), et pour une course ou une partie avec ton code jusqu’à sa fin. Un retrait des classements reste aussi.
privacy-policy = Politique de confidentialité : { $link }

## A server's settings

settings-title = **Réglages**
settings-saved = **Réglages** enregistrés
settings-prefix = Préfixe : `{ $prefix }`
settings-defaults-solo = Par défaut : { $rules }, { rounds }, solo
settings-defaults-shared = Par défaut : { $rules }, { rounds }, partie commune
settings-channels = Salons : { $channels }
settings-channels-all = Salons : tous
settings-channels-gone = Salons : tous, car aucun de ceux choisis n’existe plus
settings-board-pegs = Plateau : pions
settings-board-plain = Plateau : texte
settings-bare-guesses-on = Chiffres seuls : comptent
settings-bare-guesses-off = Chiffres seuls : ignorés
settings-language = Langue : { $language }
settings-language-auto = Langue : { $language } (automatique)
settings-daily = Annonce du défi : { $channel } à { $time } ({ $zone })
settings-daily-auto = Annonce du défi : automatique, dans { $channel }
settings-daily-auto-no-home = Annonce du défi : automatique, dans le prochain salon avec une partie publique ou un défi partagé
settings-daily-off = Annonce du défi : désactivée
settings-daily-cut-off = ⚠️ L’envoi de la dernière annonce a été coupé : elle n’est peut-être pas arrivée.
settings-daily-gone = ⚠️ La dernière annonce a échoué : ce salon n’existe plus ici. Choisis-en un autre.
settings-daily-forbidden = ⚠️ La dernière annonce a échoué : Discord ne m’a pas laissé y écrire. Vérifie mon accès à ce salon, et que je ne suis pas exclu.
settings-daily-refused = ⚠️ Discord a refusé la dernière annonce. Vérifie le type du salon (textuel) et les règles d’AutoMod.
settings-how = Pour les modifier : `!help settings|!help topic:settings`

## Help

greeting = 👋 Je cache un code, à toi de le trouver. Envoie `!mastermind` pour jouer, ou `!help` pour les règles.
help-basics =
    Trouve le code secret (chiffres de 1 à 9). Chaque essai dit combien sont bien placés ({ $in_place }) et combien sont dans le code mais mal placés ({ $out_of_place }). Il ne dit pas lesquels. Ils peuvent se répéter, et chacun compte une fois.

    Si le code est `1 2 2 5` :
    `3 1 2 2` → 1 bien placé, 2 mal placés
    `2 2 2 2` → 2 bien placés, 0 mal placé
help-command = `!{ $usage }` { $summary }
help-topics = Sujets : { $topics }
help-options-title = **Options**, ex. `!mastermind -n 5 -r 8|!mastermind digits:5`
help-options-title-terminal = **Options**, ex. `mastermind play -n 5 -r 8`
help-digits = `-n|digits:` chiffres, { $least } à { $most } ({ $usual })
help-rounds = `-r|rounds:` essais, { $least } à { $most } ({ $usual })
help-colors = `-c|colors:` chiffre max., { $least } à { $most } ({ $usual })
help-switches =
    `classic|classic:True` 4 chiffres, 6 couleurs
    `--no-repeats|no-repeats:True` sans doublon
    `--hard|hard:True` respecter chaque réponse
help-switches-discord =
    `--solo|scope:solo` ta propre partie
    `--shared|scope:shared` tout le salon joue
    `--turns|turns:True` jamais deux essais de suite
    `--repeats|no-repeats:False`, `--no-hard|hard:False` et `--no-turns|turns:False` annulent les réglages du serveur.
help-coach = **Indices et analyse**
    Un indice est gratuit, mais la victoire n’est plus classée. L’analyse note ce que chaque essai pouvait révéler, comparé au mien : idéal, bon, faible ou gâché. La précision en est la moyenne. La chance, c’est d’en apprendre plus que prévu.
help-puzzle = **Énigmes**
    Tu reçois quelques lignes déjà notées, auxquelles un seul code correspond, et 3 essais. Pas besoin de chance : une facile se résout ligne par ligne, une difficile en comparant les lignes. Chaque indice donne l’étape suivante, et l’analyse les montre toutes.
help-crack = **Le bot devine**
    Pense à un code. Réponds à chacun de mes essais par deux nombres : bien placés, puis mal placés.
help-crack-terminal = { help-crack } Lance `mastermind crack`.
help-daily = **Le défi du jour**
    Un même code pour tous, renouvelé à minuit ({ $zone }). Une seule tentative, sans indice, à finir avant 1 h la nuit suivante. Ton plateau est privé et te suit sur tout serveur et en MP. Gagne chaque jour pour prolonger ta série.
help-friends = **Entre amis**
    En course, même code pour tous, sur plateau privé. Trouve en un minimum d’essais ; le temps départage. Sans mention, la course est ouverte à tous.
help-stats = **Statistiques**
    Les défis sont classés, comme les parties solo standard, sauf victoire avec indice. Une partie abandonnée ou délaissée 30 jours est perdue.
    `!top all|!top period:all` compte depuis le début. Pour les responsables : `!top remove @player|!top remove:@player` · `restore`
help-setting-prefix = `!settings prefix ?|!settings prefix:?`
help-setting-defaults = `!settings defaults -n 5 --solo|!settings defaults:-n 5 --solo`
help-setting-channels = `!settings channels #a #b|!settings channels:#a #b` ou `all`
help-setting-board = `!settings board plain|!settings board:plain` ou `pegs`
help-setting-bare-guesses = `!settings bare-guesses off|!settings bare-guesses:off` ou `on`
help-setting-daily = `!settings daily here 09:00|!settings daily:here 09:00`, `auto` ou `off`
help-setting-language = `!settings language de|!settings language:de` ou `auto`
help-settings = **Réglages** (permission Gérer le serveur)
    { $settings }
    `!settings reset|!settings reset:True`
    Les options par défaut sont remplacées en bloc. Préfixe oublié ? Mentionne-moi à la place.
help-settings-dm = **Réglages** de ce MP
    { $settings }
    `!settings reset|!settings reset:True`

## Mistakes in a command

use-digits = Utilise les chiffres de 1 à { $highest }.
not-a-digit = « { $word } » n’est pas un nombre entier. { use-digits }
not-a-color = « { $word } » n’est ni un nombre entier ni une de mes couleurs. Utilise les chiffres de 1 à { $highest }, ou { $colors }.
digit-too-low = « { $word } » est trop petit. { use-digits }
digit-too-high = « { $word } » est trop grand. { use-digits }
number-too-high = « { $word } » est trop grand. Utilise les chiffres de 1 à { $highest }, tous collés ou tous séparés.
too-few-digits =
    { $given ->
        [0] Pas assez de chiffres : le code en a { $wanted }, et tu n’en as mis aucun.
       *[other] Pas assez de chiffres : le code en a { $wanted }, et tu en as mis { $given }.
    }
too-many-digits = Trop de chiffres : le code en a { $wanted }, et tu en as mis { $given }.
repeated-digit = Le { $digit } apparaît deux fois, mais cette partie est sans doublon.
unknown-option = « { $word } » n’est pas une option. Il y a `classic`, `-n`, `-r`, `-c`, `--no-repeats`, `--hard`, `--turns`, `--solo` et `--shared`.
not-for-puzzles = « { $word } » n’est pas une option des énigmes. Il y a `easy`, `hard`, `-n`, `-c`, `--no-repeats`, `--solo`, `--shared`.
no-such-puzzle = Ce plateau n’a pas de telles énigmes. Elles ont de { $least } à { $most } chiffres.
puzzle-colors = `{ $level }` demande au moins { $with } couleurs, ou { $without } avec `--no-repeats|no-repeats:True`.
bare-number = Il faut une option avant « { $word } » : `-n` pour les chiffres, `-r` pour les essais ou `-c` pour les couleurs.
repeated-option = « { $word } » apparaît deux fois. Une seule suffit.
option-takes = `{ $short }` (`{ $long }`) attend un nombre entier de { $least } à { $most }.
missing-value = Il manque un nombre : { $takes }
not-a-number = « { $word } » n’est pas un nombre entier. { $takes }
out-of-range = « { $word } » est hors limites. { $takes }
contradiction = « { $word } » et « { $other } » se contredisent. Il faut choisir.
too-few-colors = Avec `--no-repeats|no-repeats:True`, { $colors } couleurs donnent au plus { $colors } chiffres, pas { $digits }. Baisse `-n|digits:`, ou mets `--repeats|no-repeats:False`.
unexpected-word = « { $word } » n’a pas sa place ici. Écris plutôt `!{ $usage }`.
bot-as-racer = Un bot ne fait pas la course. Ne mentionne que des personnes.
not-a-mention = « { $word } » ne désigne personne. Tape `@` et choisis dans la liste.
bad-removal = Nomme une seule personne, et rien d’autre : `!top remove @player|!top remove:@player` · `!top restore @player|!top restore:@player`
bad-score = Réponds par deux nombres entiers, bien placés puis mal placés : `!score 1 2|!score in-place:1 out-of-place:2`
    .by-button = Réponds par deux nombres entiers, bien placés puis mal placés, comme `1 2`.
code-in-the-open = Tout le monde peut lire un code écrit ici. Envoie juste `!setcode`, et saisis-en un autre dans le formulaire.
unknown-topic = Pas d’aide sur « { $word } ». Sujets : { $topics }.
option-does-not-fit = `{ $option }` doit respecter `-n`, `-c` et les autres options. { $cause }
unknown-setting = « { $word } » n’est pas un réglage. Il y a { $keys } et `reset`.
bad-prefix = Un préfixe a de 1 à { $most } caractères, sans espace, accent grave isolé ni `@`, et ne commence ni par `/` ni par un chiffre : `!settings prefix ?|!settings prefix:?`
no-defaults = Indique les options des nouvelles parties : `!settings defaults -n 5 --solo|!settings defaults:-n 5 --solo`
bad-channels = Indique `all`, ou de 1 à { $most } salons : tape `#` et choisis chacun dans la liste. Une catégorie s’écrit `<#ID>`.
bad-setting = `{ $key }` n’accepte pas cette valeur. Exemple : { $example }.
bad-language = Je ne parle pas « { $word } ». Choisis `auto`, ou l’une de ces langues : { $languages }
no-language = Ajoute une langue, ou `auto` : { $languages }
other-time-zone = Donne l’heure dans mon fuseau horaire : { $zone }.
unknown-channel = Ce serveur n’a aucun salon avec l’identifiant { $id }. Tape `#` et choisis-en un dans la liste, ou copie de nouveau l’identifiant. Si c’est un fil archivé, écris-y d’abord.
channel-takes-no-messages = Un forum ou une catégorie ne peut pas recevoir l’annonce. Choisis un salon textuel ou un fil.
near-miss = « { $word } » n’est pas une commande. Tu voulais dire `!{ $command }` ?
unknown-button = Ce bouton ou cette commande n’est plus à jour. Utilise le plateau le plus récent, ou lance une nouvelle partie.

## Refusals

no-game = Tu n’as pas de partie en cours ici. Lances-en une avec `!mastermind`.
race-is-private = Une course se joue sur ton plateau privé. Appuie sur Jouer sous son message.
race-is-elsewhere = Tu fais une course dans { $channel }. Abandonne-la sur son plateau, ou termine la partie d’ici avec `!giveup`.
daily-is-private = Le défi se joue sur ton plateau privé : `!daily`
solo-game-open = Tu as déjà une partie en cours ici.
solo-game-open-terminal = Tu as déjà une partie en cours ici. Affiche-la avec `!board`, ou arrête-la avec `!giveup`.
shared-game-open = Une partie commune est en cours. Sans nouvel essai, tu pourras y mettre fin { $when }.
shared-game-open-to-end = Une partie commune est en cours. Tu peux y mettre fin et recommencer.
not-the-starter = Pour arrêter la partie, il faut l’avoir lancée ou gérer le serveur. Les autres le pourront après 10 minutes sans essai ({ $when }).
game-over = Cette partie est finie. Lances-en une autre avec `!mastermind`.
    .by-button = Cette partie est finie.
daily-over = Ce défi est fini. Il y en a un nouveau chaque jour.
game-gone = Cette partie n’existe plus. Lances-en une autre avec `!mastermind`.
    .by-button = Cette partie n’existe plus.
not-your-game = Ce n’est pas ta partie. Lance la tienne avec `!mastermind`.
    .by-button = Ce n’est pas ta partie.
not-your-guess = Seule la personne qui a tapé ce code peut le proposer. Envoie le tien avec `!guess`.
already-guessed = `{ $guess }` est déjà sur le plateau. Cet essai ne compte pas.
breaks-clue = En mode difficile, un essai doit respecter chaque réponse. Le tien contredit celle-ci : `{ $guess }` donnait { score }.
not-your-turn = Tu viens de jouer. Passe la main, ou rejoue { $when }.
setter-cannot-play = Tu as caché ce code, c’est aux autres de le trouver.
code-length = Un code a de { $least } à { $most } chiffres.
no-hints = Pas d’indice dans un défi ou une course.
no-cracking = Je ne cherche aucun code de cette taille tant que ton défi ou ta course est en cours. Termine d’abord, ou choisis une autre taille.
solver-busy = J’ai trop de calculs en cours, réessaie dans un instant.
nothing-to-review = Tu n’as aucune partie à analyser ici. Il faut d’abord en finir une.
not-while-racing = Tu pourras analyser ta partie après la course.
nothing-to-compare = Seuls ceux qui ont joué ce code jusqu’au bout peuvent comparer.
bot-is-guessing = Dans ta partie, c’est moi qui devine. Réponds avec `!score 1 2|!score in-place:1 out-of-place:2`, ou arrête avec `!giveup`.
bot-is-not-guessing = Je n’ai aucun code à deviner pour toi ici. Commence avec `!crack`.
bot-has-not-asked = Aucun de mes essais n’attend de réponse. Consulte `!board`.
    .by-button = Aucun de mes essais n’attend de réponse.
out-of-turn = Ce bouton date d’un autre essai. Consulte `!board`.
    .by-button = Ce bouton date d’un autre essai.
impossible-score = Réponse impossible pour `{ $guess }` : aucun code ne donne { score }. Tu peux recompter ?
nothing-to-undo = Il n’y a pas encore de réponse à annuler.
too-many-undos = Trop d’annulations dans cette partie. Continue à répondre, ou arrête avec `!giveup`.
    .by-button = Trop d’annulations dans cette partie. Continue à répondre, ou abandonne.
daily-taken = Tu as déjà tenté le défi du jour. Le prochain arrive { $when }.
already-shared = Tu as déjà partagé ce défi ici.
read-only = Tu ne peux pas écrire ici, donc je ne publie rien pour toi. Va dans un salon où tu peux écrire.
needs-company = Il faut être plusieurs : ça marche sur un serveur ou dans un groupe privé.
needs-discord = Ça ne marche que sur Discord.
needs-server = Les réglages se font sur un serveur qui a ajouté le bot, ou en MP avec lui.
server-setting = Ce réglage est propre aux serveurs. En MP, tu peux régler `board` et `language`.
needs-manager = Pour cela, il faut la permission Gérer le serveur.
not-a-member = Cette personne n’est dans aucun classement ici. Vois-les avec `!top`.
not-removed = Aucun responsable n’a retiré cette personne. Après 30 jours d’inactivité, sa prochaine commande suffit pour revenir.
post-needs-bot = L’annonce du défi n’arriverait jamais : ce serveur n’a ajouté que mes commandes. Ajoute aussi le bot, puis recommence : { $link }
post-needs-view = L’annonce du défi n’arriverait jamais : je ne vois pas ce salon. Ajoute le bot à ses permissions, avec Voir le salon et Envoyer des messages, ou choisis-en un autre.
already-hosting = Tu as déjà lancé cette course. Tu pourras la terminer quand les autres auront fini, ou 10 minutes après son début.
too-many-racers = Une course est limitée à { $most } places.
not-invited = Cette course est sur invitation. Lance la tienne avec `!race`.
    .by-button = Cette course est sur invitation.
race-taken = Tu as déjà eu ta tentative dans cette course. Lance la tienne avec `!race`.
    .by-button = Tu as déjà eu ta tentative dans cette course.
race-over = Cette course est finie.
race-is-young = Quelqu’un n’a pas encore fini. Tu pourras terminer la course { $when }, ou dès que tout le monde aura fini.
race-not-idle = Pour terminer la course, il faut l’avoir lancée ou gérer le serveur. Les autres le pourront après 10 minutes d’inactivité ({ $when }).
wrong-channel = Sur ce serveur, Mastermind se joue dans { $channels }.
channel-busy = J’ai trop à faire dans ce salon : j’ignore les commandes le temps de rattraper mon retard.
too-many-commands = Tu envoies des commandes plus vite que je ne réponds : j’ignore les suivantes le temps de rattraper mon retard.
fault = Oups, un problème de mon côté : ça n’a pas compté. Réessaie.
fault-but-counted = Oups, un problème de mon côté, mais ton coup a compté. Consulte `!board`.
    .by-button = Oups, un problème de mon côté, mais ton coup a compté.
fault-may-have-counted = Oups, un problème de mon côté : je ne sais pas si ça a compté. Vérifie avant de réessayer.

## Commands

command-mastermind = Lancer une partie
command-guess = Proposer un code
    .arguments = 1 2 3 4|code:1234
command-board = Voir le plateau
command-giveup = Abandonner et voir le code
command-help = En savoir plus
    .arguments = SUJET|topic:
command-hint = Obtenir un indice
command-review = Analyser ta dernière partie
command-puzzle = Déduire un code
    .arguments = hard|level:hard
command-crack = Faire deviner ton code au bot
command-score = Répondre au bot
    .arguments = 1 2|in-place:1 out-of-place:2
command-undo = Annuler ta dernière réponse
command-reveal = Trouver ton erreur
    .arguments = 1 2 2 5|code:1225
command-daily = Jouer au défi du jour
command-race = Faire la course
    .arguments = @amis|players:@amis
command-setcode = Cacher un code à deviner
command-stats = Voir les statistiques
    .arguments = @pseudo|player:@pseudo
command-top = Voir le classement
    .arguments = week|period:week
command-forget = Effacer tes données
command-settings = Voir ou modifier les réglages

## The options of slash commands

option-digits = Longueur du code
option-rounds = Nombre d’essais
option-colors = Le plus grand chiffre
option-no-repeats = Aucun chiffre en double
option-hard = Les essais doivent respecter chaque réponse
option-classic = Comme le jeu de société : 4 chiffres, 6 couleurs
option-turns = En partie commune, personne ne joue deux fois de suite
option-scope = Ta propre partie, ou celle de tout le monde
option-level = easy se résout ligne par ligne, hard en croisant les lignes
option-players = Mentionne qui joue, ou laisse vide pour une course ouverte
option-code = Les chiffres, par exemple 1225
option-period = Le classement à afficher en entier
option-remove = Pour les responsables : la personne à retirer des classements
option-restore = Pour les responsables : la personne à remettre dans les classements
option-page = Pour une longue partie
option-topic = Le sujet à expliquer
option-player = La personne dont tu veux les statistiques
option-in-place = Nombre de chiffres bien placés
option-out-of-place = Nombre de chiffres présents mais mal placés
option-reset = Revenir aux réglages d’origine du bot
option-prefix = Le préfixe des commandes textuelles, par exemple « ? »
option-defaults = Options des nouvelles parties, par exemple -n 5 --solo
option-channels = Où jouer : des mentions de #salon, ou all
option-board = Aspect du plateau : pegs (pions), ou plain (texte) pour les lecteurs d’écran
option-bare-guesses = Si des chiffres seuls dans le salon comptent comme essai : on ou off
option-daily = L’annonce du défi : here ou un #salon, et une heure comme 09:00. Ou auto, ou off
option-language = La langue de tout ce qui est public ici, par exemple « de », ou auto

## Buttons and forms

button-guess = Proposer
button-score = Répondre
button-set-code = Cacher un code
button-hint = Indice
button-give-up = Abandonner
button-confirm-give-up = J’abandonne
button-keep-playing = Continuer
button-erase = ⌫
button-undo = Annuler
button-older = Précédents
button-show = Voir la partie
button-reveal = Révéler
button-race = Nouvelle course
button-review = Analyse
button-compare = Comparer
button-more = Suite
button-share = Partager
button-play = Jouer
button-start = Commencer
button-daily = Défi
button-puzzle = Énigme
button-another-puzzle = Autre énigme
button-week = Semaine
button-month = Mois
button-end = Terminer
button-play-again = Rejouer
button-my-own-game = Ma partie
button-start-anew = Recommencer
button-forget = Effacer mes données
form-guess = Proposer un code
form-guess-label = Ton essai
form-shape =
    { $digits ->
        [one] { $digits } chiffre de 1 à { $colors }
       *[other] { $digits } chiffres, chacun de 1 à { $colors }
    }
form-shape-no-repeats =
    { $digits ->
        [one] { $digits } chiffre de 1 à { $colors }
       *[other] { $digits } chiffres différents de 1 à { $colors }
    }
form-guess-placeholder = Les chiffres, avec ou sans espaces
form-score = Répondre à mon essai
form-score-label = Bien placés, puis mal placés
form-score-placeholder = Deux nombres, par exemple 1 2
form-reveal = Trouver la réponse fausse
form-set-code = Cacher un code
form-code-label = Ton code secret
form-any-length = 1 à { $most } chiffres, chacun de 1 à { $colors }
form-any-length-no-repeats = Chiffres différents de 1 à { $colors }, longueur libre

## Under the bot's name, and in the terminal

status-slash = Joue avec /mastermind
status-slash-or-text = Joue avec /mastermind ou { $prefix }mastermind
terminal-offer-another = `!{ $command }` lance une autre partie.
terminal-offer-review = `!review` analyse celle-ci.
terminal-offer-leave = Appuie sur Entrée pour quitter.

# Spanish, machine-made. en.ftl explains each message.

## Read without Fluent

language-names = Español, Castellano, Spanish
number-example = 1.234,5
typed-help = ayuda
typed-and = y
typed-greetings = hola oye buenas buenos días por favor
typed-colors = rojo roja, naranja anaranjado anaranjada, amarillo amarilla, verde, azul, morado morada violeta púrpura lila, marrón café castaño castaña, negro negra, blanco blanca

## Phrases

someone = alguien
a-player = alguien
score = { $in_place } en su lugar, { $out_of_place } en otro
legend = { $in_place } en su lugar  { $out_of_place } en otro lugar
rules =
    { $digits ->
        [1] 1 cifra
       *[other] { $digits } cifras
    }, 1–{ $colors }{ $repeats ->
        [no] , sin repetir
       *[yes] {""}
    }{ $hard ->
        [yes] , difícil
       *[no] {""}
    }{ $turns ->
        [yes] , por turnos
       *[no] {""}
    }
rounds =
    { $rounds ->
        [1] 1 ronda
       *[other] { $rounds } rondas
    }
guesses =
    { $guesses ->
        [1] 1 intento
       *[other] { $guesses } intentos
    }
points =
    { $points ->
        [1] 1 punto
       *[other] { $points } puntos
    }
percent = { $percent } %
skill = Habilidad { percent }
date =
    { $day } { $month ->
        [1] ene
        [2] feb
        [3] mar
        [4] abr
        [5] may
        [6] jun
        [7] jul
        [8] ago
        [9] sep
        [10] oct
        [11] nov
       *[12] dic
    }
code-was = El código era **{ $code }**

## A board's title

title-solo = **Individual** de { $owner } · { $rules }
title-solo-alone = **Individual** · { $rules }
title-shared = **En grupo** · { $rules }
title-friend = **Código** de { $owner } · { $rules }
title-crack = **Bot** contra { $owner } · { $rules }
title-crack-alone = **Descifro tu código** · { $rules }
title-daily = **Reto diario**, { $date } · { $rules }
title-race = **Carrera** · { $rules }
puzzle-of-level =
    { $hard ->
        [yes] Acertijo difícil
       *[no] Acertijo fácil
    }
title-puzzle = **{ $puzzle }** · { $rules }
title-puzzle-solo = **{ $puzzle }** de { $owner } · { $rules }

## What has just happened

started-press = Código listo. Pulsa Probar.
started-tap =
    { $digits ->
        [1] Marca 1 cifra y pulsa Probar.
       *[other] Marca { $digits } cifras y pulsa Probar.
    }
started-tap-or-type = Probar abre un formulario para escribir.
digits-can-repeat = Los dígitos pueden repetirse.
marks-show-no-positions = Las marcas dicen cuántos, no qué posiciones.
started-type =
    { $digits ->
        [1] Código listo. Escribe 1 cifra.
       *[other] Código listo. Escribe { $digits } cifras.
    }
started-crack = Piensa un código y yo lo descifro.
started-puzzle = Solo un código encaja con estas filas. ¿Cuál?
scored = **{ $guess }** → { score }
undone = Última respuesta deshecha.
give-up = **¿Te rindes?**
give-up-daily = **¿Te rindes?** Hoy no hay otra oportunidad y pierdes tu racha.
give-up-race = **¿Te rindes?** Quedarás fuera de la carrera.
give-up-shared = **¿Te rindes?** La partida termina para todos.

## How a game stands

older-rows =
    { $rows ->
        [1] … 1 fila anterior
       *[other] … { $rows } filas anteriores
    }
older-rows-by-command = { older-rows } (`!board { $page }|!board page:{ $page }`)
    .by-button = { older-rows }
rounds-left =
    { $rounds ->
        [1] **Queda 1 ronda**
       *[other] **Quedan { $rounds } rondas**
    }
rounds-left-assisted = { rounds-left } · con pistas
you-cracked-it = 🎉 ¡Lo descifraste en { guesses }!
you-cracked-it-assisted = 🎉 ¡Lo descifraste en { guesses }, con pistas!
player-cracked-it = 🎉 ¡{ $player } lo descifró en { guesses }!
player-cracked-it-assisted = 🎉 ¡{ $player } lo descifró en { guesses }, con pistas!
out-of-rounds = No quedan rondas.
given-up = Partida abandonada.
stopped = La carrera ha terminado.
daily-overdue = Fuera de plazo.
code-after-race = Verás el código al final de la carrera.
next-daily = Próximo código { $when }
next-daily-is-out = Salió un código nuevo { $when }

## The bot guessing

bot-thinking = Estoy pensando mi próximo intento.
bot-asking =
    { still-possible }
    Compara **{ $guess }** con tu código.
    Responde con `!score` y dos números: cuántas cifras en su lugar y cuántas en otro.
    .by-button =
        { still-possible }
        Compara **{ $guess }** con tu código y pulsa Responder.
bot-stumped = Tus respuestas se contradicen: ningún código encaja con todas. Deshaz una con `!undo` o envía `!reveal` con tu código y buscaré el error.
    .by-button = Tus respuestas se contradicen: ningún código encaja con todas. Pulsa Deshacer para volver atrás, o Revelar y buscaré el error.
bot-cracked-it = Lo descifré en { guesses }.
bot-out-of-rounds = 🎉 Me quedé sin rondas. ¡Tú ganas!
player-beat-the-bot = 🎉 Me quedé sin rondas. ¡Gana { $player }!
answer-wrong = La respuesta { $row } estaba mal: `{ $guess }` da { score }.
answers-wrong-more = … y { $count } más.
answers-right = Todas las respuestas estaban bien.

## Hints and reviews

still-possible =
    { $codes ->
        [1] Queda 1 código posible.
       *[other] Quedan { $codes } códigos posibles.
    }
hint-count = 💡 { still-possible }
hint-guess = Prueba **{ $guess }**
hint-in-brief = 💡 { hint-guess }
hint-probe = No es el código, pero descarta más.
hint-outdated = Esta pista es anterior a `{ $guess }`. Pide una nueva.
hint-asked-by = Pista pedida por { $player }.
hint-sampled = El recuento es exacto. El intento es el mejor de una muestra.
hint-step = 💡 **Paso { $number } de { $steps }:** { $step }
reason-one-row = { $row } demuestra que { $fact }.
reason-rows = { $rows } y { $last } demuestran que { $fact }.
fact-absent = no hay ningún { $digit }
fact-several-absent = no hay ningún { $digits } ni { $last }
fact-present = hay un { $digit }
fact-several-present = el código tiene { $digits } y { $last }
fact-at = en la posición { $position } va el { $digit }
grade-best = óptimo
grade-good = bueno
grade-weak = flojo
grade-wasted = inútil
review-turn =
    { $codes ->
        [1] **{ $grade }**, queda 1
       *[other] **{ $grade }**, quedan { $codes }
    }
review-turn-won = **{ $grade }**, descifrado
review-page = Página { $page } de { $pages }.
review-more = Página { $page } de { $pages }. Más: `!review { $next }|!review page:{ $next }`
review-empty = Sin intentos, no hay habilidad ni suerte que evaluar.
review-skill = **{ skill }**
review-skill-assisted = **{ skill }**, con pistas
review-flawless = Yo no lo habría hecho mejor.
review-sound = Todos tus intentos fueron sólidos.
review-overlooked = El **intento { $row }** pasó esto por alto: { $reason }
review-tells-more = **Intento { $row }:** `{ $better }` prometía revelar más.
review-could-have-won = **Intento { $row }:** `{ $better }` podía ganar ya; el tuyo, no.
review-only-code = **Intento { $row }:** solo encajaba `{ $better }`.
luck-very-bad = Tuviste muy mala suerte.
luck-bad = Tuviste mala suerte.
luck-even = Ni buena ni mala suerte.
luck-good = Tuviste suerte.
luck-very-good = Tuviste mucha suerte.

## A puzzle's worked solution

solution-legend = ↳ lo que aún cabe en cada posición
step-positions = En cada posición cabe: { $positions }
step-ruled-out = Descartados hasta ahora: { $digits }
step-one-more =
    { $nth ->
        [2] un segundo { $digit }
        [3] un tercer { $digit }
        [4] un cuarto { $digit }
       *[other] un quinto { $digit }
    }
step-out = Eso descarta **{ $out }**.
step-no-marks = { $row } no tiene marcas. { step-out }
step-marks-are-taken = El código tiene { $digits }, y eso explica cada marca de { $row }. { step-out }
step-marks-need = En { $row }, solo cabe marcar { $digits }, así que el código tiene **{ $digits }**.
step-none-in-place = { $row } no tiene ●: ningún dígito se queda en su posición.
step-places-are-taken = { $placed } explica cada ● de { $row }, así que nada de { $others } está en su lugar.
step-places-need = En { $row }, solo { $placed } puede dar ●, así que el código debe coincidir.
step-must-be-in-place = El código tiene un { $digit } y { $row } no tiene ○: el **{ $digit }** está ahí en su lugar.
step-cannot-be-in-place = En { $row }, el { $digit } no puede estar en su lugar, y no hay ○. Eso descarta **{ $digit }**.
step-rows-fill-the-code = { $row } y { $other } no comparten dígitos posibles, así que sus marcas suman todo el código. Solo puede salir de **{ $digits }**.
step-same-marks = En { $row }, solo cabe marcar { $shared }. { $other } también tiene { $shared }, y no más marcas. { step-out }
step-more-marks = { $row } tiene más marcas que { $other }. Ambas tienen { $shared }, así que la diferencia es por **{ $digits }**, en el código.
step-others-add-none = Entonces cada marca de { $other } sale de { $shared }. { step-out }
step-more-in-place = { $row } tiene más ● que { $other }. Donde difieren, solo { $placed } puede estar en su lugar, así que el código debe coincidir.
step-used-up = Ya en su sitio, y fuera de las demás posiciones: **{ $digits }**.
step-code-is-full = Ya está todo el código: **{ $digits }**, en algún orden.
step-only-digits-left = Solo quedan **{ $digits }**, así que el código los tiene todos.
step-last-positions = El { $digit } del código no cabe en otro sitio: { $placed }
review-legend = { $grades } · número: códigos restantes

## The daily, and a friend's code

daily-invitation = **El reto diario** es igual para todos, así que se juega en privado. Solo tienes una oportunidad.
confirm-guess = ¿Es **{ $guess }** tu intento?
play-in-private = No lo he jugado, porque aquí todos pueden leerlo. Pulsa Jugar y prueba en tu tablero privado.
review-invitation = Tu última partida fue un reto diario. Su análisis muestra el código, así que se abre en privado.
earned-points = **{ points }**
earned-place = puesto { $rank } de { $players }
share-cracked = **Reto diario**, { $date } · { $player } · { $guesses }/{ $rounds }
share-failed = **Reto diario**, { $date } · { $player } · X/{ $rounds }
share-compare = Termínalo tú también y podrás comparar las partidas.
compare-you = Tú
compare-bot = El bot
compare-beat-the-bot = 🏅 ¡Le ganaste al bot!
compare-nobody-else = Aquí nadie más ha terminado todavía.
daily-streak = Racha diaria: { $days }
set-code-invitation = Crea un código para que los demás lo descifren. Nadie ve lo que escribes.
seen-by-nobody-else = ⚠️ Nadie más puede ver esto: este servidor mantiene mis respuestas en privado. Prueba en un chat de grupo, o pide a un administrador que me añada.

## Races

race-title = 🏁 **Carrera** de { $host }
race-rules = { $rules } · { rounds }
race-open-to-all = Carrera abierta, en tableros privados.
race-open-to-named = Pulsa Jugar para abrir tu tablero privado.
race-end-shows-results = Quien haya participado puede pulsar Terminar para ver los resultados.
race-wait-for-all = Cuando acaben todos, quien participe puede pulsar Terminar para ver los resultados.
race-all-finished = **Todos han terminado.** { race-end-shows-results }
race-closed = Esta carrera ha terminado.
racer-cracked = { $player } · lo descifró en { $guesses }
racer-playing = { $player } · lleva { guesses }
racer-failed = { $player } · fuera de carrera
race-invited = Con invitación: { $players }
racer-absent = { $player } · sin empezar
racers-more = … y { $count } más
result-title = 🏁 **Fin de la carrera**
result-cracked = `{ $rank }` { $player } · { guesses }, { $time }
result-failed = `–` { $player } · no lo descifró
result-absent = `–` { $player } · no empezó

## Statistics and tables

stats-title = **Estadísticas** de { $player }
stats-empty = Aún no hay partidas puntuables. Juega `!daily` o una individual estándar.
    .by-button = Aún no hay partidas puntuables. Prueba el reto diario.
stats-ranked =
    { $games ->
        [1] 1 partida puntuable, { $percent } % de éxito
       *[other] { $games } partidas puntuables, { $percent } % de éxito
    }
stats-skill = { skill } de media en los retos
stats-average = Intentos por victoria: { $average } (bot: { $solver })
stats-bars = Victorias por número de intentos
stats-bar = `{ $guesses }` { $bar } { $wins }
stats-streak = Racha diaria: { $days }, récord: { $best }
stats-unranked =
    No puntuables: { $games ->
        [1] 1 partida
       *[other] { $games } partidas
    }, { $wins ->
        [1] 1 ganada
       *[other] { $wins } ganadas
    }
top-today = Hoy
top-yesterday = Ayer
top-week = Esta semana
top-month = Este mes
top-all = Histórico
top-title =
    { $players ->
        [0] **{ $period }**
        [1] **{ $period }** · 1 participante
       *[other] **{ $period }** · { $players } participantes
    }
top-points = `{ $rank }` { $player } · { points }
top-cracked = `{ $rank }` { $player } · { $guesses }/{ $rounds } (+{ $points })
top-failed = `–` { $player } · no lo descifró
top-sharpest = 🎯 Más hábil: { $player } · { percent }
top-empty = Nadie ha terminado un reto diario.
top-races = **Carreras ganadas**
top-race-wins =
    { $wins ->
        [1] `{ $rank }` { $player } · 1 victoria
       *[other] `{ $rank }` { $player } · { $wins } victorias
    }
top-scoring = Reto: { $full } puntos, menos 1 por intento.
removed = { $player } queda fuera de las clasificaciones y los avisos diarios, y sus partidas no cuentan aquí. Conserva sus estadísticas. Para deshacerlo: `!top restore @player|!top restore:@player`
restored = { $player } vuelve a contar en las clasificaciones y los avisos diarios.

## The daily post

post-title = ☀️ Ya está aquí **el reto** del { $date }.
post-streak =
    { $days ->
        [1] 🔥 Racha del servidor: **1 día**
       *[other] 🔥 Racha del servidor: **{ $days } días**
    }
post-today =
    { $finished ->
        [one] **{ top-today }** · 1 ha terminado
       *[other] **{ top-today }** · { $finished } han terminado
    }
post-still-playing =
    { $players ->
        [one] ⏳ 1 sigue jugando
       *[other] ⏳ { $players } siguen jugando
    }
post-best = 👑 { $player } · { $guesses }/{ $rounds }
post-cracked = `{ $rank }` { $player } · { $guesses }/{ $rounds }
post-not-cracked = Sin descifrar: { $players }
post-more = … y { $count } más
post-may-change = Las partidas en curso pueden cambiar el resultado hasta la 1:00.
post-how-to-move = Este aviso llega aquí cada día, cuando alguien termina el reto. Un gestor puede moverlo enviando `!settings daily here 09:00|!settings daily:here 09:00` en otro canal, o desactivarlo con `!settings daily off|!settings daily:off`.
post-week = **Así va la semana**
post-last-week =
    { $winners ->
        [1] **La semana pasada ganó**
       *[other] **La semana pasada ganaron**
    }
post-winner = 🏆 { $player } · { points }

## Being forgotten

forget-press = Esto borra para siempre tus partidas, estadísticas y racha, y quita tu nombre de las partidas en grupo. Para confirmar, pulsa el botón.
forget-press-or-send = Esto borra para siempre tus partidas, estadísticas y racha, y quita tu nombre de las partidas en grupo. Para confirmar, pulsa el botón o envía `!forget confirm`.
forgotten = Datos borrados. Queda constancia de tu participación en el reto de hoy hasta la medianoche ({ $zone }), y en una carrera o partida con tu código hasta que termine. Si un gestor te quitó de las clasificaciones, eso también queda.
privacy-policy = Política de privacidad: { $link }

## A server's settings

settings-title = **Ajustes**
settings-saved = **Ajustes** guardados
settings-prefix = Prefijo: `{ $prefix }`
settings-defaults-solo = Por defecto: { $rules }, { rounds }, individual
settings-defaults-shared = Por defecto: { $rules }, { rounds }, en grupo
settings-channels = Canales: { $channels }
settings-channels-all = Canales: todos
settings-channels-gone = Canales: todos, porque ya no existe ninguno de los elegidos
settings-board-pegs = Tablero: fichas (pegs)
settings-board-plain = Tablero: texto (plain)
settings-bare-guesses-on = Cifras sueltas: cuentan
settings-bare-guesses-off = Cifras sueltas: no cuentan
settings-language = Idioma: { $language }
settings-language-auto = Idioma: { $language } (automático)
settings-daily = Aviso diario: { $channel }, { $time } ({ $zone })
settings-daily-auto = Aviso diario: automático, en { $channel }
settings-daily-auto-no-home = Aviso diario: automático, en el próximo canal con una partida pública o un reto compartido
settings-daily-off = Aviso diario: desactivado
settings-daily-cut-off = ⚠️ El envío del último aviso se cortó y puede que no haya llegado.
settings-daily-gone = ⚠️ El último aviso falló: ese canal ya no está en el servidor. Elige otro.
settings-daily-forbidden = ⚠️ El último aviso falló: Discord no me dejó escribir allí. Revisa mi acceso a ese canal y que no esté aislado.
settings-daily-refused = ⚠️ El último aviso falló: Discord lo rechazó. Comprueba que el canal sea de texto y revisa las reglas de AutoMod.
settings-how = Cómo cambiarlos: `!help settings|!help topic:settings`

## Help

greeting = 👋 Yo escondo un código y tú lo descifras. Envía `!mastermind` para jugar o `!help` para ver las reglas.
help-basics =
    Descifra un código secreto de cifras del 1 al 9. Tras cada intento sabrás cuántas están en su lugar ({ $in_place }) y cuántas están, pero en otro ({ $out_of_place }). No sabrás cuáles. Pueden repetirse, y cada una cuenta una vez.

    Si el código es `1 2 2 5`:
    `3 1 2 2` → 1 en su lugar, 2 en otro
    `2 2 2 2` → 2 en su lugar, 0 en otro
help-command = `!{ $usage }` { $summary }
help-topics = Temas: { $topics }
help-options-title = **Opciones**, como `!mastermind -n 5 -r 8|!mastermind digits:5`
help-options-title-terminal = **Opciones**, como `mastermind play -n 5 -r 8`
help-digits = `-n|digits:` cifras, de { $least } a { $most } ({ $usual })
help-rounds = `-r|rounds:` rondas, de { $least } a { $most } ({ $usual })
help-colors = `-c|colors:` cifra máxima, de { $least } a { $most } ({ $usual })
help-switches =
    `classic|classic:True` 4 cifras, 6 colores
    `--no-repeats|no-repeats:True` sin repetir cifras
    `--hard|hard:True` respeta cada respuesta
help-switches-discord =
    `--solo|scope:solo` partida individual
    `--shared|scope:shared` partida en grupo
    `--turns|turns:True` nadie juega dos veces seguidas
    `--repeats|no-repeats:False`, `--no-hard|hard:False` y `--no-turns|turns:False` anulan los ajustes del servidor.
help-coach = **Pistas y análisis**
    Una pista no gasta ronda, pero la victoria ya no puntúa. El análisis califica cada intento por lo que prometía revelar, frente al mío: óptimo, bueno, flojo o inútil. La habilidad es el promedio. La suerte, averiguar más de lo esperado.
help-puzzle = **Acertijos**
    Recibes unas filas ya puntuadas con las que encaja un solo código, y 3 intentos. No hace falta suerte: uno fácil se resuelve fila a fila, y uno difícil, comparando filas. Cada pista da el paso siguiente, y el análisis los muestra todos.
help-crack = **El bot adivina**
    Piensa un código. Responde a cada intento mío con dos números: cifras en su lugar y cifras en otro.
help-crack-terminal = { help-crack } Empieza con `mastermind crack`.
help-daily = **El reto diario**
    Un código para todos, nuevo a medianoche ({ $zone }). Tienes una oportunidad, sin pistas, y hasta la 1:00 del día siguiente para acabar. Tu tablero es privado y te sigue a cualquier servidor o MD. Gana a diario para mantener tu racha.
help-friends = **Con amigos**
    En una carrera, todos buscan el mismo código en privado. Gana quien use menos intentos; desempata el tiempo. Si no mencionas a nadie, entra quien quiera.
help-stats = **Estadísticas**
    Puntúan los retos diarios y las partidas individuales con reglas estándar, salvo si se ganan con pistas. Rendirse es perder, y dejar una partida 30 días, también.
    `!top all|!top period:all` es el histórico. Para gestores: `!top remove @player|!top remove:@player` · `restore`
help-setting-prefix = `!settings prefix ?|!settings prefix:?`
help-setting-defaults = `!settings defaults -n 5 --solo|!settings defaults:-n 5 --solo`
help-setting-channels = `!settings channels #a #b|!settings channels:#a #b` o `all`
help-setting-board = `!settings board plain|!settings board:plain` o `pegs`
help-setting-bare-guesses = `!settings bare-guesses off|!settings bare-guesses:off` o `on`
help-setting-daily = `!settings daily here 09:00|!settings daily:here 09:00`, `auto` u `off`
help-setting-language = `!settings language de|!settings language:de` o `auto`
help-settings = **Ajustes** (permiso Gestionar servidor)
    { $settings }
    `!settings reset|!settings reset:True`
    Las nuevas opciones por defecto borran las anteriores. Si olvidas el prefijo, mencióname.
help-settings-dm = **Ajustes** de este MD
    { $settings }
    `!settings reset|!settings reset:True`

## Mistakes in a command

use-digits = Usa cifras del 1 al { $highest }.
not-a-digit = «{ $word }» no es un número entero. { use-digits }
not-a-color = «{ $word }» no es un número entero ni uno de mis colores. Usa cifras del 1 al { $highest }, o { $colors }.
digit-too-low = «{ $word }» es demasiado bajo. { use-digits }
digit-too-high = «{ $word }» es demasiado alto. { use-digits }
number-too-high = «{ $word }» es demasiado alto. Usa cifras del 1 al { $highest }, todas juntas o todas separadas.
too-few-digits =
    { $given ->
        [0] Faltan cifras: el código tiene { $wanted } y no pusiste ninguna.
       *[other] Faltan cifras: el código tiene { $wanted } y pusiste { $given }.
    }
too-many-digits = Sobran cifras: el código tiene { $wanted } y pusiste { $given }.
repeated-digit = El { $digit } está dos veces, y en esta partida no se puede repetir.
unknown-option = «{ $word }» no es una opción. Puedes usar `classic`, `-n`, `-r`, `-c`, `--no-repeats`, `--hard`, `--turns`, `--solo` y `--shared`.
not-for-puzzles = «{ $word }» no es una opción de los acertijos. Hay estas: `easy`, `hard`, `-n`, `-c`, `--no-repeats`, `--solo`, `--shared`.
no-such-puzzle = Ese tablero no tiene tales acertijos. Llevan de { $least } a { $most } dígitos.
puzzle-colors = `{ $level }` necesita al menos { $with } colores, o { $without } con `--no-repeats|no-repeats:True`.
bare-number = «{ $word }» necesita una opción antes: `-n` para cifras, `-r` para rondas o `-c` para colores.
repeated-option = «{ $word }» está dos veces. Pon cada opción una sola vez.
option-takes = `{ $short }` (`{ $long }`) admite un número entero de { $least } a { $most }.
missing-value = Falta un número: { $takes }
not-a-number = «{ $word }» no es un número entero. { $takes }
out-of-range = «{ $word }» está fuera de rango. { $takes }
contradiction = «{ $word }» y «{ $other }» se contradicen. Elige una opción.
too-few-colors = Con `--no-repeats|no-repeats:True`, { $colors } colores dan para { $colors } cifras como máximo, no { $digits }. Reduce `-n|digits:` o usa `--repeats|no-repeats:False`.
unexpected-word = «{ $word }» no va ahí. Envíalo así: `!{ $usage }`.
bot-as-racer = Un bot no puede competir. Menciona solo a personas.
not-a-mention = «{ $word }» no es una mención. Escribe `@` y elige a alguien de la lista.
bad-removal = Nombra a una sola persona, sin nada más: `!top remove @player|!top remove:@player` · `!top restore @player|!top restore:@player`
bad-score = Responde con dos números enteros, cifras en su lugar y en otro: `!score 1 2|!score in-place:1 out-of-place:2`
    .by-button = Responde con dos números enteros, cifras en su lugar y en otro, como `1 2`.
code-in-the-open = Un código escrito en el chat lo ven todos. Envía solo `!setcode` y pon uno nuevo en el formulario.
unknown-topic = No hay ayuda sobre «{ $word }». Temas: { $topics }.
option-does-not-fit = `{ $option }` debe encajar con `-n`, `-c` y las demás opciones. { $cause }
unknown-setting = «{ $word }» no es un ajuste. Puedes usar { $keys } y `reset`.
bad-prefix = Un prefijo tiene de 1 a { $most } caracteres, sin espacios, comillas invertidas ni `@`, y no empieza con `/` ni con una cifra: `!settings prefix ?|!settings prefix:?`
no-defaults = Indica las opciones de las partidas nuevas: `!settings defaults -n 5 --solo|!settings defaults:-n 5 --solo`
bad-channels = Pon `all` o menciona de 1 a { $most } canales: escribe `#` y elígelos de la lista. Una categoría se escribe `<#ID>`.
bad-setting = `{ $key }` no admite eso. Envíalo así: { $example }.
bad-language = No hablo «{ $word }». Elige `auto` o uno de estos: { $languages }
no-language = Añade un idioma, o `auto`: { $languages }
other-time-zone = Indica la hora en mi zona horaria: { $zone }.
unknown-channel = Este servidor no tiene ningún canal con el ID { $id }. Escribe `#` y elige uno de la lista, o vuelve a copiar el ID. Si es un hilo archivado, escribe primero en él.
channel-takes-no-messages = El aviso no puede ir a un foro ni a una categoría. Elige un canal de texto o un hilo.
near-miss = «{ $word }» no es un comando. ¿Querías decir `!{ $command }`?
unknown-button = Ese botón o comando está obsoleto. Usa el tablero más reciente o empieza otra partida.

## Refusals

no-game = Aquí no tienes ninguna partida en curso. Empieza una con `!mastermind`.
race-is-private = La carrera se juega en tu tablero privado. Pulsa Jugar en su tarjeta.
race-is-elsewhere = Estás en una carrera en { $channel }. Ríndete en su tablero, o termina la partida de aquí con `!giveup`.
daily-is-private = El reto diario se juega en tu tablero privado: `!daily`
solo-game-open = Ya tienes una partida en curso aquí.
solo-game-open-terminal = Ya tienes una partida en curso aquí. Mírala con `!board` o termínala con `!giveup`.
shared-game-open = Ya hay una partida en grupo. Si nadie juega, podrás terminarla { $when }.
shared-game-open-to-end = Ya hay una partida en grupo. Puedes terminarla y empezar otra.
not-the-starter = Por ahora solo puede terminar la partida quien la empezó o quien gestiona el servidor. Cualquiera podrá hacerlo tras 10 minutos sin intentos ({ $when }).
game-over = Esa partida ha terminado. Empieza otra con `!mastermind`.
    .by-button = Esa partida ha terminado.
daily-over = Ese reto ha terminado. Hay uno nuevo cada día.
game-gone = Esa partida ya no existe. Empieza otra con `!mastermind`.
    .by-button = Esa partida ya no existe.
not-your-game = Esa partida es de otra persona. Empieza la tuya con `!mastermind`.
    .by-button = Esa partida es de otra persona.
not-your-guess = Solo quien escribió ese código puede probarlo. Envía el tuyo con `!guess`.
already-guessed = `{ $guess }` ya está en el tablero. No gasta ronda.
breaks-clue = En modo difícil hay que respetar cada respuesta. Tu intento contradice esta: `{ $guess }` dio { score }.
not-your-turn = El último intento fue tuyo. Cede el turno o vuelve a probar { $when }.
setter-cannot-play = Tú creaste este código: les toca adivinar a los demás.
code-length = Un código tiene de { $least } a { $most } cifras.
no-hints = No hay pistas en retos diarios ni carreras.
no-cracking = No descifro códigos de este tamaño mientras tu reto o tu carrera sigan abiertos. Termina primero, o elige otro tamaño.
solver-busy = Tengo mucho que calcular. Prueba en un momento.
nothing-to-review = Aquí no tienes partidas que analizar. Termina una primero.
not-while-racing = Podrás analizar tu tablero cuando termine la carrera.
nothing-to-compare = Solo puede comparar quien haya jugado este código hasta el final.
bot-is-guessing = En esta partida adivino yo. Responde con `!score 1 2|!score in-place:1 out-of-place:2` o termínala con `!giveup`.
bot-is-not-guessing = Aquí no estoy adivinando ningún código tuyo. Empieza con `!crack`.
bot-has-not-asked = Ningún intento mío espera respuesta. Consulta `!board`.
    .by-button = Ningún intento mío espera respuesta.
out-of-turn = Ese botón es de otra ronda. Consulta `!board`.
    .by-button = Ese botón es de otra ronda.
impossible-score = Esa respuesta es imposible para `{ $guess }`: ningún código da { $in_place } en su lugar y { $out_of_place } en otro. Vuelve a contar.
nothing-to-undo = Aún no hay respuestas que deshacer.
too-many-undos = Ya van demasiados cambios en esta partida. Sigue respondiendo o termínala con `!giveup`.
    .by-button = Ya van demasiados cambios en esta partida. Sigue respondiendo o ríndete.
daily-taken = Ya jugaste el reto de hoy. El próximo llega { $when }.
already-shared = Ya compartiste este reto aquí.
read-only = No puedes enviar mensajes aquí, así que no publico nada por ti. Usa un canal donde puedas escribir.
needs-company = Para eso hace falta más gente: úsalo en un servidor o un chat de grupo.
needs-discord = Eso solo funciona en Discord.
needs-server = Los ajustes funcionan en un servidor que tenga el bot, o en tu MD con él.
server-setting = Ese ajuste es de servidores. En un MD puedes cambiar `board` y `language`.
needs-manager = Para eso necesitas el permiso Gestionar servidor.
not-a-member = Esa persona no está en ninguna clasificación de aquí. Míralas con `!top`.
not-removed = Ningún gestor ha quitado a esa persona. Quien falta tras 30 días de inactividad vuelve con su próximo comando.
post-needs-bot = El aviso diario nunca llegaría: este servidor solo ha añadido mis comandos. Añade también el bot y vuelve a configurarlo: { $link }
post-needs-view = El aviso diario nunca llegaría: no puedo ver este canal. Añade el bot a sus permisos, con Ver canal y Enviar mensajes, o elige otro.
already-hosting = Ya organizas esta carrera. Podrás terminarla cuando acaben los demás, o 10 minutos después de su inicio.
too-many-racers = Una carrera admite hasta { $most } participantes.
not-invited = Esta carrera es por invitación. Empieza la tuya con `!race`.
    .by-button = Esta carrera es por invitación.
race-taken = Ya tuviste tu intento en esta carrera. Empieza la tuya con `!race`.
    .by-button = Ya tuviste tu intento en esta carrera.
race-over = Esa carrera ha terminado.
race-is-young = Alguien no ha acabado todavía. Podrás terminar la carrera { $when }, o antes si ya han acabado todos.
race-not-idle = Por ahora solo puede terminar la carrera quien la organiza o gestiona el servidor. Cualquiera podrá hacerlo tras 10 minutos sin actividad ({ $when }).
wrong-channel = En este servidor, Mastermind se juega en { $channels }.
channel-busy = No doy abasto en este canal: ignoraré los comandos nuevos hasta ponerme al día.
too-many-commands = Envías comandos más rápido de lo que puedo responder: ignoraré los nuevos hasta ponerme al día.
fault = Perdón, algo ha fallado y eso no cuenta. Inténtalo de nuevo.
fault-but-counted = Perdón, algo ha fallado, pero tu jugada cuenta. Consulta `!board`.
    .by-button = Perdón, algo ha fallado, pero tu jugada cuenta.
fault-may-have-counted = Perdón, algo ha fallado y no sé si eso ha contado. Compruébalo antes de intentarlo de nuevo.

## Commands

command-mastermind = Empieza una partida
command-guess = Haz un intento
    .arguments = 1 2 3 4|code:1234
command-board = Mira el tablero
command-giveup = Ríndete y mira el código
command-help = Más ayuda
    .arguments = TEMA|topic:
command-hint = Pide una pista
command-review = Analiza tu última partida
command-puzzle = Deduce un código
    .arguments = hard|level:hard
command-crack = El bot adivina tu código
command-score = Responde al bot
    .arguments = 1 2|in-place:1 out-of-place:2
command-undo = Deshaz tu última respuesta
command-reveal = Encuentra tu error
    .arguments = 1 2 2 5|code:1225
command-daily = Juega el reto de hoy
command-race = Crea una carrera
    .arguments = @amigos|players:@amigos
command-setcode = Crea un código para otros
command-stats = Mira las estadísticas
    .arguments = @alguien|player:@alguien
command-top = Mira la clasificación
    .arguments = week|period:week
command-forget = Borra tus datos
command-settings = Mira o cambia los ajustes

## The options of slash commands

option-digits = Longitud del código
option-rounds = Número de intentos
option-colors = La cifra más alta
option-no-repeats = Ninguna cifra se repite
option-hard = Cada intento debe respetar todas las respuestas
option-classic = Como el juego de mesa: 4 cifras, 6 colores
option-turns = En grupo, nadie juega dos veces seguidas
option-scope = Partida individual o en grupo
option-level = easy se resuelve fila a fila; hard, combinando filas
option-players = Menciona a tus rivales, o déjalo vacío para que entre quien quiera
option-code = Las cifras, como 1225
option-period = La clasificación que quieres ver entera
option-remove = Para gestores: a quién quitar de las clasificaciones
option-restore = Para gestores: a quién devolver a las clasificaciones
option-page = Para partidas largas
option-topic = El tema que quieres consultar
option-player = De quién son las estadísticas
option-in-place = Cifras correctas en su lugar
option-out-of-place = Cifras correctas en otro lugar
option-reset = Vuelve a los ajustes originales del bot
option-prefix = El prefijo de los comandos de texto, como «?»
option-defaults = Opciones de las partidas nuevas, como -n 5 --solo
option-channels = Dónde jugar: menciones de #canal, o all
option-board = Aspecto del tablero: pegs (fichas), o plain (texto) para lectores de pantalla
option-bare-guesses = Si unas cifras sueltas en el chat cuentan como intento: on u off
option-daily = El aviso diario: here o un #canal, y una hora como 09:00. O auto, u off
option-language = El idioma de todo lo público aquí, como «de», o auto

## Buttons and forms

button-guess = Probar
button-score = Responder
button-set-code = Crear código
button-hint = Pista
button-give-up = Rendirse
button-confirm-give-up = Me rindo
button-keep-playing = Seguir jugando
button-erase = ⌫
button-undo = Deshacer
button-older = Anteriores
button-show = Ver partida
button-reveal = Revelar
button-race = Nueva carrera
button-review = Análisis
button-compare = Comparar
button-more = Más
button-share = Compartir
button-play = Jugar
button-start = Empezar
button-daily = Reto diario
button-puzzle = Acertijo
button-another-puzzle = Otro acertijo
button-week = Semana
button-month = Mes
button-end = Terminar
button-play-again = Otra vez
button-my-own-game = Mi partida
button-start-anew = Reiniciar
button-forget = Borrar mis datos
form-guess = Haz un intento
form-guess-label = Tu intento
form-shape =
    { $digits ->
        [1] 1 cifra del 1 al { $colors }
       *[other] { $digits } cifras del 1 al { $colors }
    }
form-shape-no-repeats =
    { $digits ->
        [1] 1 cifra del 1 al { $colors }
       *[other] { $digits } cifras distintas del 1 al { $colors }
    }
form-guess-placeholder = Las cifras, con o sin espacios
form-score = Responde a mi intento
form-score-label = Cuántas en su lugar y cuántas en otro
form-score-placeholder = Dos números, como 1 2
form-reveal = Encuentra la respuesta equivocada
form-set-code = Crea un código
form-code-label = Tu código secreto
form-any-length = De 1 a { $most } cifras, cada una del 1 al { $colors }
form-any-length-no-repeats = Cifras distintas del 1 al { $colors }, las que quieras

## Under the bot's name, and in the terminal

status-slash = Juega con /mastermind
status-slash-or-text = Juega con /mastermind o { $prefix }mastermind
terminal-offer-another = `!{ $command }` empieza otra partida.
terminal-offer-review = `!review` analiza esta.
terminal-offer-leave = Pulsa Intro para salir.

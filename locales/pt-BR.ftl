# Brazilian Portuguese, machine-made. en.ftl explains each message.

## Read without Fluent

language-names = Português, Português do Brasil, Brasileiro, Portuguese, Brazilian Portuguese
number-example = 1.234,5
typed-help = ajuda
typed-and = e
typed-greetings = oi olá ei opa bom dia
typed-colors = vermelho vermelha, laranja alaranjado alaranjada, amarelo amarela, verde, azul, roxo roxa violeta lilás púrpura, marrom castanho castanha, preto preta, branco branca

## Phrases

someone = alguém
a-player = alguém
score = { $in_place } no lugar, { $out_of_place } fora do lugar
legend = { $in_place } no lugar  { $out_of_place } fora do lugar
rules =
    { $digits ->
        [1] 1 dígito
       *[other] { $digits } dígitos
    }, 1–{ $colors }{ $repeats ->
        [no] , sem repetir
       *[yes] {""}
    }{ $hard ->
        [yes] , difícil
       *[no] {""}
    }{ $turns ->
        [yes] , em turnos
       *[no] {""}
    }
rounds =
    { $rounds ->
        [1] 1 rodada
       *[other] { $rounds } rodadas
    }
guesses =
    { $guesses ->
        [1] 1 palpite
       *[other] { $guesses } palpites
    }
points =
    { $points ->
        [1] 1 ponto
       *[other] { $points } pontos
    }
percent = { $percent }%
skill = Habilidade { percent }
date =
    { $day }/{ $month ->
        [1] jan
        [2] fev
        [3] mar
        [4] abr
        [5] mai
        [6] jun
        [7] jul
        [8] ago
        [9] set
        [10] out
        [11] nov
       *[12] dez
    }
code-was = O código era **{ $code }**

## A board's title

title-solo = **Jogo solo** de { $owner } · { $rules }
title-solo-alone = **Jogo solo** · { $rules }
title-shared = **Jogo em grupo** · { $rules }
title-friend = **Código** de { $owner } · { $rules }
title-crack = **Bot** contra { $owner } · { $rules }
title-crack-alone = **Decifrando seu código** · { $rules }
title-daily = **Desafio**, { $date } · { $rules }
title-race = **Corrida** · { $rules }
puzzle-of-level =
    { $hard ->
        [yes] Enigma difícil
       *[no] Enigma fácil
    }
title-puzzle = **{ $puzzle }** · { $rules }
title-puzzle-solo = **{ $puzzle }** de { $owner } · { $rules }

## What has just happened

started-press = Código pronto. Aperte Palpite.
started-tap =
    { $digits ->
        [1] Toque em 1 dígito e em Palpite.
       *[other] Toque em { $digits } dígitos e em Palpite.
    }
started-tap-or-type = Palpite abre um formulário para digitar.
digits-can-repeat = Os dígitos podem se repetir.
marks-show-no-positions = As marcas dizem quantos, não quais posições.
started-type =
    { $digits ->
        [1] Código pronto. Envie 1 dígito.
       *[other] Código pronto. Envie { $digits } dígitos.
    }
started-crack = Pense num código, que eu tento decifrar.
started-puzzle = Só um código bate com estas linhas. Qual?
scored = **{ $guess }** → { score }
undone = Sua última resposta foi desfeita.
give-up = **Desistir deste jogo?**
give-up-daily = **Desistir?** Hoje não tem outra chance e sua sequência acaba.
give-up-race = **Desistir?** Você fica fora da corrida.
give-up-shared = **Desistir?** O jogo acaba para todo mundo.

## How a game stands

older-rows =
    { $rows ->
        [1] … 1 linha anterior
       *[other] … { $rows } linhas anteriores
    }
older-rows-by-command = { older-rows } (`!board { $page }|!board page:{ $page }`)
    .by-button = { older-rows }
rounds-left =
    { $rounds ->
        [1] **Resta 1 rodada**
       *[other] **Restam { $rounds } rodadas**
    }
rounds-left-assisted = { rounds-left } · com dicas
you-cracked-it = 🎉 Você decifrou em { guesses }!
you-cracked-it-assisted = 🎉 Você decifrou em { guesses }, com dicas!
player-cracked-it = 🎉 { $player } decifrou em { guesses }!
player-cracked-it-assisted = 🎉 { $player } decifrou em { guesses }, com dicas!
out-of-rounds = Acabaram as rodadas.
given-up = Jogo encerrado por desistência.
stopped = A corrida acabou.
daily-overdue = O prazo acabou.
code-after-race = Você verá o código no fim da corrida.
next-daily = Próximo código { $when }
next-daily-is-out = Saiu um código novo { $when }

## The bot guessing

bot-thinking = Estou pensando no próximo palpite.
bot-asking =
    { still-possible }
    Compare **{ $guess }** com seu código.
    Responda com `!score` e dois números: no lugar, depois fora do lugar.
    .by-button =
        { still-possible }
        Compare **{ $guess }** com seu código e aperte Responder.
bot-stumped = Suas respostas se contradizem: nenhum código bate com todas. Desfaça uma com `!undo`, ou envie `!reveal` com seu código e eu acho o erro.
    .by-button = Suas respostas se contradizem: nenhum código bate com todas. Volte atrás com Desfazer, ou aperte Revelar e eu acho o erro.
bot-cracked-it = Decifrei em { guesses }.
bot-out-of-rounds = 🎉 Fiquei sem rodadas. Você venceu!
player-beat-the-bot = 🎉 Fiquei sem rodadas. { $player } venceu!
answer-wrong = A resposta { $row } estava errada: `{ $guess }` dá { score }.
answers-wrong-more = … e mais { $count }.
answers-right = Nenhuma resposta estava errada.

## Hints and reviews

still-possible =
    { $codes ->
        [1] Resta 1 código possível.
       *[other] Restam { $codes } códigos possíveis.
    }
hint-count = 💡 { still-possible }
hint-guess = Tente **{ $guess }**
hint-in-brief = 💡 { hint-guess }
hint-probe = Não é o código, mas elimina mais.
hint-outdated = Esta dica é de antes de `{ $guess }`. Peça uma nova.
hint-asked-by = Dica pedida por { $player }.
hint-sampled = A contagem é exata. O palpite é o melhor de uma amostra.
hint-step = 💡 **Passo { $number } de { $steps }:** { $step }
reason-one-row = { $row } mostra que { $fact }.
reason-rows = { $rows } e { $last } mostram que { $fact }.
fact-absent = não há nenhum { $digit }
fact-several-absent = não há nenhum { $digits } nem { $last }
fact-present = há um { $digit }
fact-several-present = o código tem { $digits } e { $last }
fact-at = na posição { $position } está o { $digit }
grade-best = ótimo
grade-good = bom
grade-weak = fraco
grade-wasted = inútil
review-turn =
    { $codes ->
        [1] **{ $grade }**, resta 1
       *[other] **{ $grade }**, restam { $codes }
    }
review-turn-won = **{ $grade }**, decifrou
review-page = Página { $page } de { $pages }.
review-more = Página { $page } de { $pages }. Mais: `!review { $next }|!review page:{ $next }`
review-empty = Sem palpites, não há habilidade nem sorte para avaliar.
review-skill = **{ skill }**
review-skill-assisted = **{ skill }**, com dicas
review-flawless = Eu não teria feito melhor.
review-sound = Todos os palpites foram bons.
review-overlooked = O **palpite { $row }** ignorou isto: { $reason }
review-tells-more = **Palpite { $row }:** `{ $better }` prometia revelar mais.
review-could-have-won = **Palpite { $row }:** `{ $better }` podia acertar; o seu, não.
review-only-code = **Palpite { $row }:** só `{ $better }` ainda servia.
luck-very-bad = Você teve muito azar.
luck-bad = Você teve azar.
luck-even = Sua sorte ficou na média.
luck-good = Você teve sorte.
luck-very-good = Você teve muita sorte.

## A puzzle's worked solution

solution-legend = ↳ o que ainda cabe em cada posição
step-positions = Em cada posição cabe: { $positions }
step-ruled-out = Eliminados até agora: { $digits }
step-one-more =
    { $nth ->
        [2] um segundo { $digit }
        [3] um terceiro { $digit }
        [4] um quarto { $digit }
       *[other] um quinto { $digit }
    }
step-out = Isso elimina **{ $out }**.
step-no-marks = { $row } não tem marcas. { step-out }
step-marks-are-taken = O código tem { $digits }, e isso explica cada marca de { $row }. { step-out }
step-marks-need = Em { $row }, só dá para marcar { $digits }, então o código tem **{ $digits }**.
step-none-in-place = { $row } não tem ●: nenhum dígito fica na sua posição.
step-places-are-taken = { $placed } explica cada ● de { $row }, então nada em { $others } está no lugar.
step-places-need = Em { $row }, só { $placed } pode dar ●, então o código tem de coincidir.
step-must-be-in-place = O código tem um { $digit } e { $row } não tem ○: o **{ $digit }** está ali no lugar.
step-cannot-be-in-place = Em { $row }, o { $digit } não pode estar no lugar, e não há ○. Isso elimina **{ $digit }**.
step-rows-fill-the-code = { $row } e { $other } não têm dígito possível em comum, então suas marcas somam o código todo. Ele só pode sair de **{ $digits }**.
step-same-marks = Em { $row }, só dá para marcar { $shared }. { $other } também tem { $shared }, e não mais marcas. { step-out }
step-more-marks = { $row } tem mais marcas que { $other }. As duas têm { $shared }, então a diferença vem de **{ $digits }**, no código.
step-others-add-none = Então cada marca de { $other } vem de { $shared }. { step-out }
step-more-in-place = { $row } tem mais ● que { $other }. Onde diferem, só { $placed } pode estar no lugar, então o código tem de coincidir.
step-used-up = Já no lugar, e fora das outras posições: **{ $digits }**.
step-code-is-full = Isso completa o código: **{ $digits }**, em alguma ordem.
step-only-digits-left = Só restam **{ $digits }**, então o código tem todos.
step-last-positions = O { $digit } do código não cabe em outro lugar: { $placed }
review-legend = { $grades } · número: códigos restantes

## The daily, and a friend's code

daily-invitation = **O desafio do dia** é igual para todo mundo, por isso só você vê seu tabuleiro. É uma chance só.
confirm-guess = **{ $guess }** é o seu palpite?
play-in-private = Esse palpite não valeu, pois aqui todos podem lê-lo. Aperte Jogar e use o seu tabuleiro privado.
review-invitation = Seu último jogo foi um desafio do dia. A análise mostra o código, por isso só você a vê.
earned-points = **{ points }**
earned-place = { $rank }º de { $players } aqui
share-cracked = **Desafio**, { $date } · { $player } · { $guesses }/{ $rounds }
share-failed = **Desafio**, { $date } · { $player } · X/{ $rounds }
share-compare = Termine também para comparar os jogos.
compare-you = Você
compare-bot = O bot
compare-beat-the-bot = 🏅 Você venceu o bot!
compare-nobody-else = Ninguém mais terminou aqui ainda.
daily-streak = Sequência diária: { $days }
set-code-invitation = Crie um código para o pessoal decifrar. Ninguém vê o que você digita.
seen-by-nobody-else = ⚠️ Ninguém mais pode ver isto, pois este servidor mantém minhas respostas privadas. Tente em um grupo, ou peça a um administrador para me adicionar.

## Races

race-title = 🏁 **Corrida** de { $host }
race-rules = { $rules } · { rounds }
race-open-to-all = Corrida aberta, em tabuleiros privados.
race-open-to-named = Aperte Jogar para abrir seu tabuleiro privado.
race-end-shows-results = Quem participou pode tocar em Encerrar para ver o resultado.
race-wait-for-all = Quando todos terminarem, quem participou pode tocar em Encerrar para ver o resultado.
race-all-finished = **Todos terminaram.** { race-end-shows-results }
race-closed = Esta corrida acabou.
racer-cracked = { $player } · decifrou em { $guesses }
racer-playing = { $player } · { guesses } até agora
racer-failed = { $player } · fora da corrida
race-invited = Convite para: { $players }
racer-absent = { $player } · não começou
racers-more = … e mais { $count }
result-title = 🏁 **Fim da corrida**
result-cracked = `{ $rank }` { $player } · { guesses }, { $time }
result-failed = `–` { $player } · não decifrou
result-absent = `–` { $player } · não começou

## Statistics and tables

stats-title = **Estatísticas** de { $player }
stats-empty = Ainda sem jogos ranqueados. Tente `!daily` ou um jogo solo padrão.
    .by-button = Ainda sem jogos ranqueados. Tente o desafio do dia.
stats-ranked =
    { $games ->
        [1] Ranqueados: 1 jogo, { $percent }% de vitórias
       *[other] Ranqueados: { $games } jogos, { $percent }% de vitórias
    }
stats-skill = { skill } em média, nos desafios
stats-average = Palpites por vitória: { $average } (bot: { $solver })
stats-bars = Vitórias por número de palpites
stats-bar = `{ $guesses }` { $bar } { $wins }
stats-streak = Sequência diária: { $days }, recorde: { $best }
stats-unranked =
    Não ranqueados: { $games ->
        [1] 1 jogo
       *[other] { $games } jogos
    }, { $wins ->
        [1] 1 vitória
       *[other] { $wins } vitórias
    }
top-today = Hoje
top-yesterday = Ontem
top-week = Esta semana
top-month = Este mês
top-all = Desde sempre
top-title =
    { $players ->
        [0] **{ $period }**
        [1] **{ $period }** · 1 participante
       *[other] **{ $period }** · { $players } participantes
    }
top-points = `{ $rank }` { $player } · { points }
top-cracked = `{ $rank }` { $player } · { $guesses }/{ $rounds } (+{ $points })
top-failed = `–` { $player } · não decifrou
top-sharpest = 🎯 Mais hábil: { $player } · { percent }
top-empty = Ninguém terminou o desafio.
top-races = **Corridas vencidas**
top-race-wins =
    { $wins ->
        [1] `{ $rank }` { $player } · 1 vitória
       *[other] `{ $rank }` { $player } · { $wins } vitórias
    }
top-scoring = Desafio: { $full } pontos, menos 1 por palpite.
removed = { $player } fica fora dos rankings e dos posts diários, e seus jogos não contam aqui. As estatísticas pessoais continuam. Para desfazer: `!top restore @player|!top restore:@player`
restored = { $player } volta a contar nos rankings e nos posts diários.

## The daily post

post-title = ☀️ Saiu **o desafio** de { $date }!
post-streak =
    { $days ->
        [1] 🔥 Sequência do servidor: **1 dia**
       *[other] 🔥 Sequência do servidor: **{ $days } dias**
    }
post-today =
    { $finished ->
        [one] **{ top-today }** · 1 terminou
       *[other] **{ top-today }** · { $finished } terminaram
    }
post-still-playing = ⏳ { $players } ainda jogando
post-best = 👑 { $player } · { $guesses }/{ $rounds }
post-cracked = `{ $rank }` { $player } · { $guesses }/{ $rounds }
post-not-cracked = Não decifraram: { $players }
post-more = … e mais { $count }
post-may-change = Jogos em andamento podem mudar o resultado até 1h.
post-how-to-move = Este post chega aqui todo dia, depois do primeiro desafio concluído. Um gestor pode movê-lo enviando `!settings daily here 09:00|!settings daily:here 09:00` em outro canal, ou desligá-lo com `!settings daily off|!settings daily:off`.
post-week = **Parcial da semana**
post-last-week =
    { $winners ->
        [1] **Quem venceu a semana passada**
       *[other] **Empate no topo na semana passada**
    }
post-winner = 🏆 { $player } · { points }

## Being forgotten

forget-press = Isto apaga de vez seus jogos, estatísticas e sequência, e tira seu nome dos jogos em grupo. Para confirmar, aperte o botão.
forget-press-or-send = Isto apaga de vez seus jogos, estatísticas e sequência, e tira seu nome dos jogos em grupo. Para confirmar, aperte o botão ou envie `!forget confirm`.
forgotten = Dados apagados. Fica um registro da sua participação no desafio de hoje até a meia-noite ({ $zone }), e numa corrida ou num jogo com seu código até o fim. Se um gestor tirou você dos rankings, isso também fica.
privacy-policy = Política de privacidade: { $link }

## A server's settings

settings-title = **Configurações**
settings-saved = **Configurações** salvas
settings-prefix = Prefixo: `{ $prefix }`
settings-defaults-solo = Padrão: { $rules }, { rounds }, solo
settings-defaults-shared = Padrão: { $rules }, { rounds }, em grupo
settings-channels = Canais: { $channels }
settings-channels-all = Canais: todos
settings-channels-gone = Canais: todos, pois nenhum dos escolhidos existe mais
settings-board-pegs = Tabuleiro: pinos (pegs)
settings-board-plain = Tabuleiro: texto (plain)
settings-bare-guesses-on = Dígitos soltos: valem
settings-bare-guesses-off = Dígitos soltos: não valem
settings-language = Idioma: { $language }
settings-language-auto = Idioma: { $language } (automático)
settings-daily = Post diário: { $channel }, { $time } ({ $zone })
settings-daily-auto = Post diário: automático, em { $channel }
settings-daily-auto-no-home = Post diário: automático, no próximo canal com um jogo público ou um desafio compartilhado
settings-daily-off = Post diário: desativado
settings-daily-cut-off = ⚠️ O envio do último post foi interrompido, e ele pode não ter chegado.
settings-daily-gone = ⚠️ O último post falhou: o canal não existe mais neste servidor. Escolha outro.
settings-daily-forbidden = ⚠️ O último post falhou: o Discord não me deixou escrever lá. Confira meu acesso ao canal e se não estou de castigo.
settings-daily-refused = ⚠️ O último post falhou: o Discord recusou. Confira se o canal é de texto e veja as regras do AutoMod.
settings-how = Como mudar: `!help settings|!help topic:settings`

## Help

greeting = 👋 Eu escondo um código e você decifra. Envie `!mastermind` para jogar ou `!help` para ver as regras.
help-basics =
    Decifre um código secreto com dígitos de 1 a 9. Cada palpite mostra quantos estão no lugar ({ $in_place }) e quantos estão no código, mas fora do lugar ({ $out_of_place }). Não mostra quais. Eles podem se repetir, e cada um conta uma vez.

    Se o código for `1 2 2 5`:
    `3 1 2 2` → 1 no lugar, 2 fora do lugar
    `2 2 2 2` → 2 no lugar, 0 fora do lugar
help-command = `!{ $usage }` { $summary }
help-topics = Tópicos: { $topics }
help-options-title = **Opções**, como em `!mastermind -n 5 -r 8|!mastermind digits:5`
help-options-title-terminal = **Opções**, como em `mastermind play -n 5 -r 8`
help-digits = `-n|digits:` dígitos, { $least } a { $most } ({ $usual })
help-rounds = `-r|rounds:` rodadas, { $least } a { $most } ({ $usual })
help-colors = `-c|colors:` maior dígito, { $least } a { $most } ({ $usual })
help-switches =
    `classic|classic:True` 4 dígitos, 6 cores
    `--no-repeats|no-repeats:True` sem repetir dígitos
    `--hard|hard:True` respeite todas as pistas
help-switches-discord =
    `--solo|scope:solo` um jogo só seu
    `--shared|scope:shared` todo mundo aqui joga
    `--turns|turns:True` sem dois palpites seguidos
    `--repeats|no-repeats:False`, `--no-hard|hard:False` e `--no-turns|turns:False` anulam o padrão do servidor.
help-coach = **Dicas e análise**
    Dica não gasta rodada, mas a vitória deixa de ser ranqueada. A análise avalia cada palpite pelo que prometia revelar, comparado ao meu: ótimo, bom, fraco ou inútil. Habilidade é a média disso. Sorte é descobrir mais que o esperado.
help-puzzle = **Enigmas**
    Você recebe algumas linhas já pontuadas, nas quais só um código se encaixa, e 3 palpites. Não precisa de sorte: um fácil se resolve linha a linha, e um difícil, comparando linhas. Cada dica dá o próximo passo, e a análise mostra todos.
help-crack = **O bot adivinha**
    Pense num código. Responda a cada palpite meu com dois números: dígitos no lugar, depois fora do lugar.
help-crack-terminal = { help-crack } Comece com `mastermind crack`.
help-daily = **O desafio do dia**
    Um código para todos, novo à meia-noite ({ $zone }). Você tem uma chance, sem dicas, e até 1h do dia seguinte para terminar. Seu tabuleiro é privado e vai com você a qualquer servidor ou DM. Vença todo dia para manter a sequência.
help-friends = **Com amigos**
    Na corrida, o código é o mesmo e cada tabuleiro é privado. Vence quem usar menos palpites; o tempo desempata. Sem menções, entra quem quiser.
help-stats = **Estatísticas**
    São ranqueados os desafios do dia e os jogos solo com regras padrão, exceto os vencidos com dica. Desistir é derrota, assim como largar um jogo por 30 dias.
    `!top all|!top period:all` vale desde sempre. Para gestores: `!top remove @player|!top remove:@player` · `restore`
help-setting-prefix = `!settings prefix ?|!settings prefix:?`
help-setting-defaults = `!settings defaults -n 5 --solo|!settings defaults:-n 5 --solo`
help-setting-channels = `!settings channels #a #b|!settings channels:#a #b` ou `all`
help-setting-board = `!settings board plain|!settings board:plain` ou `pegs`
help-setting-bare-guesses = `!settings bare-guesses off|!settings bare-guesses:off` ou `on`
help-setting-daily = `!settings daily here 09:00|!settings daily:here 09:00`, `auto` ou `off`
help-setting-language = `!settings language de|!settings language:de` ou `auto`
help-settings = **Configurações** (exige Gerenciar servidor)
    { $settings }
    `!settings reset|!settings reset:True`
    Um novo padrão substitui todo o anterior. Esqueceu o prefixo? É só me mencionar.
help-settings-dm = **Configurações** desta DM
    { $settings }
    `!settings reset|!settings reset:True`

## Mistakes in a command

use-digits = Use dígitos de 1 a { $highest }.
not-a-digit = “{ $word }” não é um número inteiro. { use-digits }
not-a-color = “{ $word }” não é um número inteiro nem uma das minhas cores. Use dígitos de 1 a { $highest }, ou { $colors }.
digit-too-low = “{ $word }” é baixo demais. { use-digits }
digit-too-high = “{ $word }” é alto demais. { use-digits }
number-too-high = “{ $word }” é alto demais. Use dígitos de 1 a { $highest }, todos juntos ou todos separados.
too-few-digits =
    { $given ->
        [0] Faltam dígitos: o código tem { $wanted }, e você não enviou nenhum.
       *[other] Faltam dígitos: o código tem { $wanted }, e você enviou { $given }.
    }
too-many-digits = Dígitos demais: o código tem { $wanted }, e você enviou { $given }.
repeated-digit = O { $digit } aparece duas vezes, e neste jogo não vale repetir.
unknown-option = “{ $word }” não é uma opção. As opções são `classic`, `-n`, `-r`, `-c`, `--no-repeats`, `--hard`, `--turns`, `--solo` e `--shared`.
not-for-puzzles = “{ $word }” não é uma opção de enigma. Há estas: `easy`, `hard`, `-n`, `-c`, `--no-repeats`, `--solo`, `--shared`.
no-such-puzzle = Esse tabuleiro não tem tais enigmas. Eles têm de { $least } a { $most } dígitos.
puzzle-colors = `{ $level }` precisa de pelo menos { $with } cores, ou { $without } com `--no-repeats|no-repeats:True`.
bare-number = “{ $word }” precisa de uma opção antes: `-n` para dígitos, `-r` para rodadas ou `-c` para cores.
repeated-option = “{ $word }” aparece duas vezes. Use cada opção uma vez só.
option-takes = `{ $short }` (`{ $long }`) aceita um número inteiro de { $least } a { $most }.
missing-value = Falta um número: { $takes }
not-a-number = “{ $word }” não é um número inteiro. { $takes }
out-of-range = “{ $word }” está fora do limite. { $takes }
contradiction = “{ $word }” e “{ $other }” se contradizem. Escolha uma opção.
too-few-colors = Com `--no-repeats|no-repeats:True`, { $colors } cores dão no máximo { $colors } dígitos, não { $digits }. Diminua `-n|digits:` ou use `--repeats|no-repeats:False`.
unexpected-word = “{ $word }” está sobrando. Envie assim: `!{ $usage }`.
bot-as-racer = Bots não entram em corridas. Mencione só pessoas.
not-a-mention = “{ $word }” não é uma menção. Digite `@` e escolha alguém da lista.
bad-removal = Indique uma só pessoa, e mais nada: `!top remove @player|!top remove:@player` · `!top restore @player|!top restore:@player`
bad-score = Responda com dois números inteiros, no lugar e depois fora do lugar: `!score 1 2|!score in-place:1 out-of-place:2`
    .by-button = Responda com dois números inteiros, no lugar e depois fora do lugar, como `1 2`.
code-in-the-open = Todo mundo vê um código digitado no chat. Envie só `!setcode` e digite um novo no formulário.
unknown-topic = Não há ajuda sobre “{ $word }”. Tópicos: { $topics }.
option-does-not-fit = `{ $option }` precisa respeitar `-n`, `-c` e as outras opções. { $cause }
unknown-setting = “{ $word }” não é uma configuração. As opções são { $keys } e `reset`.
bad-prefix = Um prefixo tem de 1 a { $most } caracteres, sem espaço, crase nem `@`, e não começa com `/` nem com dígito: `!settings prefix ?|!settings prefix:?`
no-defaults = Informe as opções dos novos jogos: `!settings defaults -n 5 --solo|!settings defaults:-n 5 --solo`
bad-channels = Use `all` ou mencione de 1 a { $most } canais: digite `#` e escolha na lista. Uma categoria é `<#ID>`.
bad-setting = `{ $key }` não aceita isso. Envie assim: { $example }.
bad-language = Não falo “{ $word }”. Escolha `auto` ou um destes: { $languages }
no-language = Acrescente um idioma, ou `auto`: { $languages }
other-time-zone = Informe o horário no meu fuso: { $zone }.
unknown-channel = Este servidor não tem nenhum canal com o ID { $id }. Digite `#` e escolha um na lista, ou copie o ID de novo. Se for um tópico arquivado, escreva nele primeiro.
channel-takes-no-messages = O post não pode ir para um fórum nem para uma categoria. Escolha um canal de texto ou um tópico.
near-miss = “{ $word }” não é um comando. Você quis dizer `!{ $command }`?
unknown-button = Esse botão ou comando está desatualizado. Use o tabuleiro mais recente ou comece um jogo novo.

## Refusals

no-game = Você não tem jogo em andamento aqui. Comece um com `!mastermind`.
race-is-private = A corrida é jogada no seu tabuleiro privado. Aperte Jogar na mensagem dela.
race-is-elsewhere = Você está em uma corrida em { $channel }. Desista no tabuleiro dela, ou encerre o jogo daqui com `!giveup`.
daily-is-private = O desafio do dia fica no seu tabuleiro privado: `!daily`
solo-game-open = Você já tem um jogo em andamento aqui.
solo-game-open-terminal = Você já tem um jogo em andamento aqui. Veja com `!board` ou encerre com `!giveup`.
shared-game-open = Já há um jogo em grupo. Se ninguém jogar, você poderá encerrá-lo { $when }.
shared-game-open-to-end = Já há um jogo em grupo. Você pode encerrá-lo e começar outro.
not-the-starter = Por enquanto, só quem começou o jogo ou gerencia o servidor pode encerrá-lo. Isso fica liberado para todos após 10 minutos sem palpites ({ $when }).
game-over = Esse jogo acabou. Comece outro com `!mastermind`.
    .by-button = Esse jogo acabou.
daily-over = Esse desafio acabou. Todo dia tem um novo.
game-gone = Esse jogo não existe mais. Comece outro com `!mastermind`.
    .by-button = Esse jogo não existe mais.
not-your-game = Esse jogo é de outra pessoa. Comece o seu com `!mastermind`.
    .by-button = Esse jogo é de outra pessoa.
not-your-guess = Só quem digitou esse código pode jogá-lo. Envie o seu com `!guess`.
already-guessed = `{ $guess }` já está no tabuleiro. Não gastou rodada.
breaks-clue = No modo difícil, o palpite deve respeitar todas as pistas. O seu contraria esta: `{ $guess }` deu { score }.
not-your-turn = O último palpite foi seu. Passe a vez ou jogue de novo { $when }.
setter-cannot-play = Você criou este código, então os palpites ficam com os outros.
code-length = Um código tem de { $least } a { $most } dígitos.
no-hints = Não há dicas no desafio do dia nem em corridas.
no-cracking = Não decifro códigos deste tamanho enquanto seu desafio ou sua corrida estiver em aberto. Termine antes, ou escolha outro tamanho.
solver-busy = Tenho muita conta para fazer. Tente daqui a pouco.
nothing-to-review = Você não tem jogo para analisar aqui. Termine um primeiro.
not-while-racing = Você poderá analisar seu tabuleiro quando a corrida acabar.
nothing-to-compare = Só quem jogou este código até o fim pode comparar.
bot-is-guessing = Neste jogo, quem adivinha sou eu. Responda com `!score 1 2|!score in-place:1 out-of-place:2` ou pare com `!giveup`.
bot-is-not-guessing = Não estou adivinhando nenhum código seu aqui. Comece com `!crack`.
bot-has-not-asked = Nenhum palpite meu espera resposta. Veja `!board`.
    .by-button = Nenhum palpite meu espera resposta.
out-of-turn = Esse botão é de outra rodada. Veja `!board`.
    .by-button = Esse botão é de outra rodada.
impossible-score = Essa resposta é impossível para `{ $guess }`: nenhum código dá { $in_place } no lugar e { $out_of_place } fora do lugar. Conte de novo.
nothing-to-undo = Ainda não há resposta para desfazer.
too-many-undos = Este jogo já teve mudanças demais. Continue respondendo ou pare com `!giveup`.
    .by-button = Este jogo já teve mudanças demais. Continue respondendo ou desista.
daily-taken = Você já jogou o desafio de hoje. O próximo sai { $when }.
already-shared = Você já compartilhou este desafio aqui.
read-only = Você não pode enviar mensagens aqui, então não posto nada por você. Use um canal onde possa escrever.
needs-company = Isso precisa de mais gente: use em um servidor ou chat em grupo.
needs-discord = Isso só funciona no Discord.
needs-server = As configurações funcionam em um servidor que tenha o bot, ou na sua DM com ele.
server-setting = Essa configuração é de servidores. Em uma DM, você pode mudar `board` e `language`.
needs-manager = Isso exige a permissão Gerenciar servidor.
not-a-member = Essa pessoa não está em nenhum ranking daqui. Veja quem está com `!top`.
not-removed = Nenhum gestor tirou essa pessoa daqui. Quem saiu após 30 dias sem uso volta com o próximo comando.
post-needs-bot = O post diário nunca chegaria: este servidor só adicionou meus comandos. Adicione também o bot e configure de novo: { $link }
post-needs-view = O post diário nunca chegaria: não posso ver este canal. Adicione o bot às permissões dele, com Ver canal e Enviar mensagens, ou escolha outro.
already-hosting = Você já criou esta corrida. Poderá encerrá-la quando os outros terminarem, ou 10 minutos após o início.
too-many-racers = Uma corrida aceita até { $most } participantes.
not-invited = Esta corrida é só com convite. Crie a sua com `!race`.
    .by-button = Esta corrida é só com convite.
race-taken = Você já teve sua chance nesta corrida. Crie a sua com `!race`.
    .by-button = Você já teve sua chance nesta corrida.
race-over = Essa corrida acabou.
race-is-young = Ainda tem gente que não terminou. Você poderá encerrar a corrida { $when }, ou antes, se todos terminarem.
race-not-idle = Por enquanto, só quem criou a corrida ou gerencia o servidor pode encerrá-la. Isso fica liberado para todos após 10 minutos sem atividade ({ $when }).
wrong-channel = Neste servidor, jogue Mastermind em { $channels }.
channel-busy = Não estou dando conta deste canal: vou ignorar novos comandos até pôr tudo em dia.
too-many-commands = Você envia comandos mais rápido do que consigo responder: vou ignorar os novos até pôr tudo em dia.
fault = Desculpe, tive um problema e isso não valeu. Tente de novo.
fault-but-counted = Desculpe, tive um problema, mas sua jogada valeu. Veja `!board`.
    .by-button = Desculpe, tive um problema, mas sua jogada valeu.
fault-may-have-counted = Desculpe, tive um problema e não sei se isso valeu. Confira antes de tentar de novo.

## Commands

command-mastermind = Comece um jogo
command-guess = Dê um palpite
    .arguments = 1 2 3 4|code:1234
command-board = Veja o tabuleiro
command-giveup = Desista e veja o código
command-help = Saiba mais
    .arguments = TÓPICO|topic:
command-hint = Peça uma dica
command-review = Analise seu último jogo
command-puzzle = Deduza um código
    .arguments = hard|level:hard
command-crack = O bot adivinha seu código
command-score = Responda ao bot
    .arguments = 1 2|in-place:1 out-of-place:2
command-undo = Desfaça a última resposta
command-reveal = Ache a resposta errada
    .arguments = 1 2 2 5|code:1225
command-daily = Jogue o desafio do dia
command-race = Crie uma corrida
    .arguments = @amigos|players:@amigos
command-setcode = Crie um código para o grupo
command-stats = Veja as estatísticas
    .arguments = @alguém|player:@alguém
command-top = Veja o ranking daqui
    .arguments = week|period:week
command-forget = Apague seus dados
command-settings = Veja ou mude as configurações

## The options of slash commands

option-digits = Tamanho do código
option-rounds = Número de palpites
option-colors = O maior dígito
option-no-repeats = Nenhum dígito se repete
option-hard = Os palpites devem respeitar todas as pistas
option-classic = Como no jogo de tabuleiro: 4 dígitos, 6 cores
option-turns = No jogo em grupo, ninguém joga duas vezes seguidas
option-scope = Jogo solo ou em grupo
option-level = easy se resolve linha a linha; hard, combinando linhas
option-players = Mencione quem vai jogar, ou deixe vazio para abrir a todos
option-code = Os dígitos, como 1225
option-period = O ranking que você quer ver inteiro
option-remove = Para gestores: quem tirar dos rankings daqui
option-restore = Para gestores: quem devolver aos rankings daqui
option-page = Para jogos longos
option-topic = O tópico que você quer consultar
option-player = De quem são as estatísticas
option-in-place = Dígitos certos no lugar certo
option-out-of-place = Dígitos certos fora do lugar
option-reset = Volte às configurações originais do bot
option-prefix = O prefixo dos comandos de texto, como “?”
option-defaults = Opções dos novos jogos, como -n 5 --solo
option-channels = Onde jogar: menções de #canal, ou all
option-board = Visual do tabuleiro: pegs (pinos), ou plain (texto) para leitores de tela
option-bare-guesses = Se dígitos soltos no chat valem como palpite: on ou off
option-daily = O post diário: here ou um #canal, e um horário como 09:00. Ou auto, ou off
option-language = O idioma de tudo que é público aqui, como “de”, ou auto

## Buttons and forms

button-guess = Palpite
button-score = Responder
button-set-code = Criar código
button-hint = Dica
button-give-up = Desistir
button-confirm-give-up = Sim, desisto
button-keep-playing = Continuar
button-erase = ⌫
button-undo = Desfazer
button-older = Anteriores
button-show = Ver jogo
button-reveal = Revelar
button-race = Nova corrida
button-review = Análise
button-compare = Comparar
button-more = Mais
button-share = Compartilhar
button-play = Jogar
button-start = Novo jogo
button-daily = Desafio
button-puzzle = Enigma
button-another-puzzle = Outro enigma
button-week = Semana
button-month = Mês
button-end = Encerrar
button-play-again = De novo
button-my-own-game = Meu jogo
button-start-anew = Recomeçar
button-forget = Apagar meus dados
form-guess = Dê um palpite
form-guess-label = Seu palpite
form-shape =
    { $digits ->
        [1] 1 dígito de 1 a { $colors }
       *[other] { $digits } dígitos de 1 a { $colors }
    }
form-shape-no-repeats =
    { $digits ->
        [1] 1 dígito de 1 a { $colors }
       *[other] { $digits } dígitos diferentes de 1 a { $colors }
    }
form-guess-placeholder = Os dígitos, com ou sem espaços
form-score = Responda ao meu palpite
form-score-label = No lugar, depois fora do lugar
form-score-placeholder = Dois números, como 1 2
form-reveal = Ache a resposta errada
form-set-code = Crie um código
form-code-label = Seu código secreto
form-any-length = De 1 a { $most } dígitos, cada um de 1 a { $colors }
form-any-length-no-repeats = Dígitos diferentes de 1 a { $colors }, quantos quiser

## Under the bot's name, and in the terminal

status-slash = Jogue com /mastermind
status-slash-or-text = Jogue com /mastermind ou { $prefix }mastermind
terminal-offer-another = `!{ $command }` começa outro jogo.
terminal-offer-review = `!review` analisa este.
terminal-offer-leave = Aperte Enter para sair.

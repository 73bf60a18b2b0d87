# Turkish, machine-made. en.ftl explains each message.

## Read without Fluent

language-names = Türkçe, Turkish
number-example = 1.234,5
typed-help = yardım
typed-and = ve
typed-greetings = merhaba selam günaydın lütfen
typed-colors = kırmızı, turuncu, sarı, yeşil, mavi, mor eflatun, kahverengi kahve, siyah kara, beyaz ak

## Phrases

someone = biri
a-player = bir oyuncu
score = { $in_place } yerinde, { $out_of_place } yanlış yerde
legend = { $in_place } yerinde  { $out_of_place } yanlış yerde
rules =
    { $digits } hane, 1–{ $colors }{ $repeats ->
        [no] , tekrarsız
       *[yes] {""}
    }{ $hard ->
        [yes] , zor
       *[no] {""}
    }{ $turns ->
        [yes] , sırayla
       *[no] {""}
    }
rounds = { $rounds } hak
guesses = { $guesses } tahmin
points = { $points } puan
percent = %{ $percent }
skill = Beceri { percent }
date =
    { $day } { $month ->
        [1] Oca
        [2] Şub
        [3] Mar
        [4] Nis
        [5] May
        [6] Haz
        [7] Tem
        [8] Ağu
        [9] Eyl
        [10] Eki
        [11] Kas
       *[12] Ara
    }
code-was = Şifre: **{ $code }**

## A board's title

title-solo = **Solo**: { $owner } · { $rules }
title-solo-alone = **Solo oyun** · { $rules }
title-shared = **Ortak oyun** · { $rules }
title-friend = **Şifreyi tutan**: { $owner } · { $rules }
title-crack = **Bot çözüyor**: { $owner } · { $rules }
title-crack-alone = **Şifreni çözüyorum** · { $rules }
title-daily = **Günün şifresi**, { $date } · { $rules }
title-race = **Yarış** · { $rules }
puzzle-of-level =
    { $hard ->
        [yes] Zor bulmaca
       *[no] Kolay bulmaca
    }
title-puzzle = **{ $puzzle }** · { $rules }
title-puzzle-solo = **{ $puzzle }**: { $owner } · { $rules }

## What has just happened

started-press = Şifre hazır. “Tahmin et”e bas.
started-tap = { $digits } rakam tuşla, sonra “Tahmin et”e bas.
started-tap-or-type = “Tahmin et” yazman için bir form açar.
digits-can-repeat = Rakamlar tekrar edebilir.
marks-show-no-positions = İşaretler sayıyı söyler, konumları değil.
started-type = Şifre hazır. Tahmin için { $digits } rakam yaz.
started-crack = Aklından bir şifre tut, ben çözeyim.
started-puzzle = Bu satırlara tek bir şifre uyuyor. Hangisi?
scored = **{ $guess }** → { score }
undone = Son yanıtın geri alındı.
give-up = **Pes ediyor musun?**
give-up-daily = **Pes mi?** Bugün bir daha oynayamazsın, serin de bozulur.
give-up-race = **Pes mi?** Yarıştan elenirsin.
give-up-shared = **Pes mi?** Oyun herkes için biter.

## How a game stands

older-rows = … önceki { $rows } satır
older-rows-by-command = { older-rows } (`!board { $page }|!board page:{ $page }`)
    .by-button = { older-rows }
rounds-left = **{ $rounds } hak kaldı**
rounds-left-assisted = { rounds-left } · ipucuyla
you-cracked-it = 🎉 Şifreyi { $guesses } tahminde çözdün!
you-cracked-it-assisted = 🎉 İpucuyla { $guesses } tahminde çözdün!
player-cracked-it = 🎉 { $player }, { $guesses } tahminde çözdü!
player-cracked-it-assisted = 🎉 { $player }, ipucuyla { $guesses } tahminde çözdü!
out-of-rounds = Tahmin hakkı bitti.
given-up = Pes edildi.
stopped = Yarış bitti.
daily-overdue = Süresi doldu.
code-after-race = Şifreyi yarış bitince göreceksin.
next-daily = Yeni şifre { $when }
next-daily-is-out = Yeni şifre { $when } geldi

## The bot guessing

bot-thinking = Sıradaki tahminimi düşünüyorum.
bot-asking =
    { still-possible }
    Tahminim: **{ $guess }**
    `!score` ve iki sayıyla yanıtla: kaçı yerinde, kaçı yanlış yerde?
    .by-button =
        { still-possible }
        Tahminim: **{ $guess }**. “Yanıtla”ya bas.
bot-stumped = Yanıtların çelişiyor: hepsine uyan bir şifre yok. `!undo` ile birini geri al ya da `!reveal` ile şifreni gönder, hatalı olanı bulayım.
    .by-button = Yanıtların çelişiyor: hepsine uyan bir şifre yok. “Geri al” ile birini düzelt ya da “Hatayı bul”a bas, ben bulayım.
bot-cracked-it = Şifreni { $guesses } tahminde çözdüm.
bot-out-of-rounds = 🎉 Hakkım bitti. Sen kazandın!
player-beat-the-bot = 🎉 Hakkım bitti. { $player } kazandı!
answer-wrong = Hata { $row }. yanıtta: `{ $guess }` için doğrusu { score }.
answers-wrong-more = … ve { $count } tane daha.
answers-right = Hatalı yanıt yok.

## Hints and reviews

still-possible = { $codes } olası şifre kaldı.
hint-count = 💡 { still-possible }
hint-guess = Şunu dene: **{ $guess }**
hint-in-brief = 💡 { hint-guess }
hint-probe = Şifre bu değil ama daha çok eler.
hint-outdated = Bu ipucu `{ $guess }` tahmininden önceye ait. Yenisini iste.
hint-asked-by = İpucunu { $player } istedi.
hint-sampled = Sayı kesin. Öneri, denediklerimin en iyisi.
hint-step = 💡 **Adım { $number }/{ $steps }:** { $step }
reason-one-row = { $row } şunu gösteriyor: { $fact }.
reason-rows = { $rows } ve { $last } şunu gösteriyor: { $fact }.
fact-absent = şifrede { $digit } yok
fact-several-absent = şifrede { $digits } ve { $last } yok
fact-present = şifrede { $digit } var
fact-several-present = şifrede { $digits } ve { $last } var
fact-at = { $position }. sırada { $digit } var
grade-best = en iyi
grade-good = iyi
grade-weak = zayıf
grade-wasted = boşuna
review-turn = **{ $grade }**, { $codes } kaldı
review-turn-won = **{ $grade }**, çözüldü
review-page = Sayfa { $page }/{ $pages }.
review-more = Sayfa { $page }/{ $pages }. Devamı: `!review { $next }|!review page:{ $next }`
review-empty = Tahmin olmadan beceri de şans da ölçülemez.
review-skill = **{ skill }**
review-skill-assisted = **{ skill }**, ipucuyla
review-flawless = Her tahminin benimki kadar iyiydi.
review-sound = Her tahminin yerindeydi.
review-overlooked = **{ $row }. tahminde** gözden kaçan: { $reason }
review-tells-more = **{ $row }. tahmin:** `{ $better }` büyük olasılıkla daha çok elerdi.
review-could-have-won = **{ $row }. tahmin:** `{ $better }` kazanabilirdi, seninki ise hayır.
review-only-code = **{ $row }. tahmin:** uyan tek şifre `{ $better }` idi.
luck-very-bad = Çok şanssızdın.
luck-bad = Şanssızdın.
luck-even = Ne şanslıydın ne şanssız.
luck-good = Şanslıydın.
luck-very-good = Çok şanslıydın.

## A puzzle's worked solution

solution-legend = ↳ her sırada hâlâ olabilecek rakamlar
step-positions = Her sırada olabilecekler: { $positions }
step-ruled-out = Şimdiye dek elenenler: { $digits }
step-one-more =
    { $nth ->
        [2] ikinci bir { $digit }
        [3] üçüncü bir { $digit }
        [4] dördüncü bir { $digit }
       *[other] beşinci bir { $digit }
    }
step-out = Elenen: **{ $out }**.
step-no-marks = { $row } hiç işaret almamış. { step-out }
step-marks-are-taken = Şifrede { $digits } var; bu, { $row } işaretlerinin hepsini açıklar. { step-out }
step-marks-need = { $row } işaretlerini yalnızca { $digits } alabilir; şifrede **{ $digits }** var.
step-none-in-place = { $row } hiç ● almamış; hiçbir rakam yerinde kalmaz.
step-places-are-taken = { $row } içindeki her ●, { $placed } için; { $others } içinde hiçbiri yerinde değil.
step-places-need = { $row } içinde yalnızca { $placed } ● alabilir; şifre buna uymalı.
step-must-be-in-place = Şifrede { $digit } var ve { $row } hiç ○ almamış; **{ $digit }** orada yerinde.
step-cannot-be-in-place = { $row } içinde { $digit } yerinde olamaz, ○ da yok. Elenen: **{ $digit }**.
step-rows-fill-the-code = { $row } ve { $other } olası bir rakam paylaşmıyor; işaretleri toplamda tüm şifreyi verir. Şifre yalnızca şunlardan oluşur: **{ $digits }**.
step-same-marks = { $row } işaretlerini yalnızca { $shared } alabilir. { $other } içinde de { $shared } var ve işareti fazla değil. { step-out }
step-more-marks = { $row }, { $other } satırından çok işaret almış. İkisinde de { $shared } var; demek ki şifrede **{ $digits }** var.
step-others-add-none = O hâlde { $other } işaretlerinin hepsinin kaynağı: { $shared }. { step-out }
step-more-in-place = { $row }, { $other } satırından çok ● almış. Farklı oldukları yerlerde yalnızca { $placed } yerinde olabilir; şifre buna uymalı.
step-used-up = Yeri belli olduğu için diğer sıralardan silinen: **{ $digits }**.
step-code-is-full = Şifre tamamlandı: bir sırayla **{ $digits }**.
step-only-digits-left = Yalnızca **{ $digits }** kaldı; hepsi şifrede var.
step-last-positions = Şifredeki { $digit } için başka yer yok: { $placed }
review-legend = { $grades } · sayı: kalan şifre

## The daily, and a friend's code

daily-invitation = **Günün şifresi** herkes için aynı, bu yüzden gizli oynanır. Bir kez oynayabilirsin.
confirm-guess = Tahminin **{ $guess }** mi?
play-in-private = Burada herkes okuyabildiği için bu tahmin oynanmadı. “Oyna”ya bas ve gizli tahtanda tahmin et.
review-invitation = Son oyunun günün şifresiydi. Analizi şifreyi gösterdiği için gizli açılır.
earned-points = **{ points }**
earned-place = sıra { $rank }/{ $players }
share-cracked = **Günün şifresi**, { $date } · { $player } · { $guesses }/{ $rounds }
share-failed = **Günün şifresi**, { $date } · { $player } · X/{ $rounds }
share-compare = Sen de bitir, oyunlarınızı karşılaştırın.
compare-you = Sen
compare-bot = Bot
compare-beat-the-bot = 🏅 Botu yendin!
compare-nobody-else = Burada henüz başka bitiren yok.
daily-streak = Günlük seri: { $days }
set-code-invitation = Bir şifre tut, diğerleri çözsün. Yazdığını kimse görmez.
seen-by-nobody-else = ⚠️ Bunu başka kimse göremez, çünkü bu sunucu yanıtlarımı gizli tutuyor. Bir grup sohbetinde dene ya da bir yöneticiden beni eklemesini iste.

## Races

race-title = 🏁 **Yarış**, başlatan: { $host }
race-rules = { $rules } · { rounds }
race-open-to-all = Herkese açık, tahtalar gizli.
race-open-to-named = Gizli tahtan için “Oyna”ya bas.
race-end-shows-results = Sonuçlar için yarışanlardan biri “Bitir”e basabilir.
race-wait-for-all = Herkes bitirince yarışanlardan biri sonuçlar için “Bitir”e basabilir.
race-all-finished = **Herkes bitirdi.** { race-end-shows-results }
race-closed = Bu yarış bitti.
racer-cracked = { $player } · { $guesses } tahminde çözdü
racer-playing = { $player } · şimdilik { guesses }
racer-failed = { $player } · elendi
race-invited = Davetliler: { $players }
racer-absent = { $player } · başlamadı
racers-more = … ve { $count } kişi daha
result-title = 🏁 **Yarış bitti**
result-cracked = `{ $rank }` { $player } · { guesses }, { $time }
result-failed = `–` { $player } · çözemedi
result-absent = `–` { $player } · katılmadı

## Statistics and tables

stats-title = **İstatistikler**: { $player }
stats-empty = Henüz dereceli oyun yok. `!daily` ya da standart bir solo oyun oyna.
    .by-button = Henüz dereceli oyun yok. Günün şifresi derecelidir.
stats-ranked = { $games } dereceli oyun, %{ $percent } galibiyet
stats-skill = Günün şifresinde ortalama beceri { percent }
stats-average = Ortalama çözüm: { $average } tahmin (bot: { $solver })
stats-bars = Tahmin sayısına göre galibiyetler
stats-bar = `{ $guesses }` { $bar } { $wins }
stats-streak = Günlük seri: { $days }, rekor { $best }
stats-unranked = Derecesiz: { $games } oyun, { $wins } galibiyet
top-today = Bugün
top-yesterday = Dün
top-week = Bu hafta
top-month = Bu ay
top-all = Tüm zamanlar
top-title =
    { $players ->
        [0] **{ $period }**
       *[other] **{ $period }** · { $players } oyuncu
    }
top-points = `{ $rank }` { $player } · { points }
top-cracked = `{ $rank }` { $player } · { $guesses }/{ $rounds } (+{ $points })
top-failed = `–` { $player } · çözemedi
top-sharpest = 🎯 En becerikli: { $player } · { percent }
top-empty = Günün şifresini bitiren yok.
top-races = **Kazanılan yarışlar**
top-race-wins = `{ $rank }` { $player } · { $wins } galibiyet
top-scoring = Günlük puan: { $full } eksi tahmin sayısı.
removed = { $player } buradaki sıralamalardan ve günlük duyurulardan çıkarıldı; oyunları burada sayılmayacak. Kendi istatistikleri duruyor. Geri almak için: `!top restore @player|!top restore:@player`
restored = { $player } buradaki sıralamalarda ve günlük duyurularda yeniden sayılıyor.

## The daily post

post-title = ☀️ **Günün şifresi** hazır: { $date }
post-streak = 🔥 Sunucunun serisi: **{ $days } gün**
post-today = **{ top-today }** · { $finished } kişi bitirdi
post-still-playing = ⏳ { $players } kişi hâlâ oynuyor
post-best = 👑 { $player } · { $guesses }/{ $rounds }
post-cracked = `{ $rank }` { $player } · { $guesses }/{ $rounds }
post-not-cracked = Çözemeyen: { $players }
post-more = … ve { $count } kişi daha
post-may-change = Sonuçlar 01:00'e kadar değişebilir.
post-how-to-move = Bu duyuru her gün, günün şifresi ilk kez bitirilince buraya gelir. Bir yönetici başka bir kanalda `!settings daily here 09:00|!settings daily:here 09:00` göndererek taşıyabilir ya da `!settings daily off|!settings daily:off` ile kapatabilir.
post-week = **Bu hafta son durum**
post-last-week =
    { $winners ->
        [1] **Geçen haftanın birincisi**
       *[other] **Geçen haftanın birincileri**
    }
post-winner = 🏆 { $player } · { points }

## Being forgotten

forget-press = Oyunların, istatistiklerin ve serin kalıcı olarak silinir, adın ortak oyunlardan kaldırılır. Onaylamak için düğmeye bas.
forget-press-or-send = Oyunların, istatistiklerin ve serin kalıcı olarak silinir, adın ortak oyunlardan kaldırılır. Onaylamak için düğmeye bas ya da `!forget confirm` yaz.
forgotten = Verilerin silindi. Katıldığına dair bir kayıt, bugünün şifresinde gece yarısına ({ $zone }) kadar, bir yarışta ya da senin şifrenle oynanan oyunda ise oyun bitene kadar kalır. Sıralamalardan çıkarıldıysan bu da kalır.
privacy-policy = Gizlilik politikası: { $link }

## A server's settings

settings-title = **Ayarlar**
settings-saved = **Ayarlar** kaydedildi
settings-prefix = Ön ek: `{ $prefix }`
settings-defaults-solo = Varsayılan: { $rules }, { rounds }, solo
settings-defaults-shared = Varsayılan: { $rules }, { rounds }, ortak
settings-channels = Kanallar: { $channels }
settings-channels-all = Kanallar: hepsi
settings-channels-gone = Kanallar: hepsi, çünkü seçilenlerin hiçbiri artık yok
settings-board-pegs = Tahta: piyonlar (pegs)
settings-board-plain = Tahta: düz metin (plain)
settings-bare-guesses-on = Komutsuz tahmin: açık
settings-bare-guesses-off = Komutsuz tahmin: kapalı
settings-language = Dil: { $language }
settings-language-auto = Dil: { $language } (otomatik)
settings-daily = Günlük duyuru: { $channel }, saat { $time } ({ $zone })
settings-daily-auto = Günlük duyuru: otomatik, { $channel } kanalında
settings-daily-auto-no-home = Günlük duyuru: otomatik, herkese açık bir oyunun başladığı ya da sonucun paylaşıldığı ilk kanalda
settings-daily-off = Günlük duyuru: kapalı
settings-daily-cut-off = ⚠️ Son duyuru gönderilirken kesildi, ulaşmamış olabilir.
settings-daily-gone = ⚠️ Son duyuru gitmedi: o kanal artık bu sunucuda yok. Başka kanal seç.
settings-daily-forbidden = ⚠️ Son duyuru gitmedi: Discord oraya yazmama izin vermedi. O kanala erişimimi ve zaman aşımında olmadığımı kontrol et.
settings-daily-refused = ⚠️ Son duyuru gitmedi: Discord reddetti. Metin kanalı olup olmadığına ve AutoMod kurallarına bak.
settings-how = Değiştirmek için: `!help settings|!help topic:settings`

## Help

greeting = 👋 Ben şifre tutarım, sen çözersin. Oynamak için `!mastermind`, kurallar için `!help` yaz.
help-basics =
    1–9 arası rakamlardan oluşan gizli şifreyi çöz. Her tahminde kaç rakamın yerinde ({ $in_place }), kaçının şifrede ama yanlış yerde ({ $out_of_place }) olduğunu öğrenirsin. Hangileri olduğu söylenmez. Rakamlar tekrarlanabilir, her biri bir kez sayılır.

    Şifre `1 2 2 5` ise:
    `3 1 2 2` → 1 yerinde, 2 yanlış yerde
    `2 2 2 2` → 2 yerinde, 0 yanlış yerde
help-command = `!{ $usage }` { $summary }
help-topics = Konular: { $topics }
help-options-title = **Seçenekler**, örn. `!mastermind -n 5 -r 8|!mastermind digits:5`
help-options-title-terminal = **Seçenekler**, örn. `mastermind play -n 5 -r 8`
help-digits = `-n|digits:` hane, { $least }–{ $most } ({ $usual })
help-rounds = `-r|rounds:` hak, { $least }–{ $most } ({ $usual })
help-colors = `-c|colors:` en büyük rakam, { $least }–{ $most } ({ $usual })
help-switches =
    `classic|classic:True` 4 hane, 6 renk
    `--no-repeats|no-repeats:True` rakam tekrarı yok
    `--hard|hard:True` tahmin her yanıta uymalı
help-switches-discord =
    `--solo|scope:solo` kendi oyunun
    `--shared|scope:shared` herkes tahmin edebilir
    `--turns|turns:True` üst üste tahmin yok
    `--repeats|no-repeats:False`, `--no-hard|hard:False` ve `--no-turns|turns:False` sunucu varsayılanlarını kaldırır.
help-coach = **İpucu ve analiz**
    İpucu almak hak yakmaz ama galibiyet derecesiz sayılır. Analiz, her tahminden beklenen bilgiyi benimkiyle kıyaslar: en iyi, iyi, zayıf ya da boşuna. Beceri bunun ortalamasıdır. Yanıtlar beklenenden çok bilgi verdiyse şanslısın.
help-puzzle = **Bulmacalar**
    Yalnızca bir şifrenin uyduğu birkaç işaretli satır ve 3 tahmin hakkı alırsın. Şans gerekmez: kolayı satır satır, zoru satırları karşılaştırarak çözülür. Her ipucu sonraki adımı verir, analiz hepsini gösterir.
help-crack = **Bot tahmin ediyor**
    Aklından bir şifre tut. Her tahminimi iki sayıyla yanıtla: kaç rakam yerinde, kaçı yanlış yerde?
help-crack-terminal = { help-crack } `mastermind crack` ile başlat.
help-daily = **Günün şifresi**
    Şifre herkes için aynıdır, gece yarısı ({ $zone }) yenilenir. Bir kez, ipucusuz oynanır; gece 01:00'e kadar bitmelidir. Tahtan gizlidir; her sunucudan ve DM'den devam edebilirsin. Her gün kazan, seri yap.
help-friends = **Arkadaşlarla**
    Yarışta herkes aynı şifreyi gizli tahtasında çözer. En az tahminle çözen, eşitlikte hızlı olan kazanır. Yarışçıları etiketle ya da herkese açık bırak.
help-stats = **İstatistikler**
    Günün şifresi ve standart kurallı solo oyunlar derecelidir; ipucuyla kazanılanlar hariç. Pes etmek de oyunu 30 gün bırakmak da yenilgi sayılır.
    `!top all|!top period:all` tüm zamanları gösterir. Yöneticiler için: `!top remove @player|!top remove:@player` · `restore`
help-setting-prefix = `!settings prefix ?|!settings prefix:?`
help-setting-defaults = `!settings defaults -n 5 --solo|!settings defaults:-n 5 --solo`
help-setting-channels = `!settings channels #a #b|!settings channels:#a #b` veya `all`
help-setting-board = `!settings board plain|!settings board:plain` veya `pegs`
help-setting-bare-guesses = `!settings bare-guesses off|!settings bare-guesses:off` veya `on`
help-setting-daily = `!settings daily here 09:00|!settings daily:here 09:00`, `auto` veya `off`
help-setting-language = `!settings language de|!settings language:de` veya `auto`
help-settings = **Ayarlar** (Sunucuyu Yönet izniyle)
    { $settings }
    `!settings reset|!settings reset:True`
    Yeni varsayılanlar eskilerin yerini alır. Ön eki unutursan yerine beni etiketle.
help-settings-dm = Bu DM’in **ayarları**
    { $settings }
    `!settings reset|!settings reset:True`

## Mistakes in a command

use-digits = 1–{ $highest } arası rakamları kullan.
not-a-digit = “{ $word }” tam sayı değil. { use-digits }
not-a-color = “{ $word }” ne tam sayı ne de renklerimden biri. 1–{ $highest } arası rakamları ya da şu renkleri kullan: { $colors }.
digit-too-low = “{ $word }” çok küçük. { use-digits }
digit-too-high = “{ $word }” çok büyük. { use-digits }
number-too-high = “{ $word }” çok büyük. 1–{ $highest } arası rakamları ya hep bitişik ya hep ayrı yaz.
too-few-digits =
    { $given ->
        [0] Rakam eksik: şifre { $wanted } haneli, sen hiç rakam yazmadın.
       *[other] Rakam eksik: şifre { $wanted } haneli, sen { $given } rakam yazdın.
    }
too-many-digits = Rakam fazla: şifre { $wanted } haneli, sen { $given } rakam yazdın.
repeated-digit = { $digit } iki kez geçiyor, oysa bu oyun tekrarsız.
unknown-option = “{ $word }” diye bir seçenek yok. Seçenekler: `classic`, `-n`, `-r`, `-c`, `--no-repeats`, `--hard`, `--turns`, `--solo` ve `--shared`.
not-for-puzzles = “{ $word }” bir bulmaca seçeneği değil. Şunlar var: `easy`, `hard`, `-n`, `-c`, `--no-repeats`, `--solo`, `--shared`.
no-such-puzzle = Bu tahtada böyle bulmaca yok. Bulmacalar { $least }–{ $most } basamaklıdır.
puzzle-colors = `{ $level }` en az { $with } renk ister; `--no-repeats|no-repeats:True` ile { $without }.
bare-number = “{ $word }” sayısından önce bir seçenek gerek: hane için `-n`, hak için `-r`, renk için `-c`.
repeated-option = “{ $word }” iki kez yazılmış. Her seçeneği bir kez yaz.
option-takes = `{ $short }` (`{ $long }`) için { $least }–{ $most } arası bir tam sayı yaz.
missing-value = Sayı eksik: { $takes }
not-a-number = “{ $word }” tam sayı değil. { $takes }
out-of-range = “{ $word }” aralık dışında. { $takes }
contradiction = “{ $word }” ile “{ $other }” çelişiyor. Birini seç.
too-few-colors = `--no-repeats|no-repeats:True` ile { $colors } renkten en çok { $colors } hane çıkar, { $digits } değil. `-n|digits:` değerini düşür ya da `--repeats|no-repeats:False` kullan.
unexpected-word = “{ $word }” burada kullanılmaz. Şöyle yaz: `!{ $usage }`
bot-as-racer = Botlar yarışamaz. Yalnızca insanları etiketle.
not-a-mention = “{ $word }” bir oyuncu değil. `@` yazıp listeden seç.
bad-removal = Yalnızca bir oyuncu belirt: `!top remove @player|!top remove:@player` · `!top restore @player|!top restore:@player`
bad-score = Yanıt iki tam sayıdır; önce yerinde, sonra yanlış yerde olanlar: `!score 1 2|!score in-place:1 out-of-place:2`
    .by-button = Yanıt iki tam sayıdır; önce yerinde, sonra yanlış yerde olanlar. Örneğin `1 2`.
code-in-the-open = Sohbete yazılan şifreyi buradaki herkes görür. Yalnızca `!setcode` yaz ve forma yeni bir şifre gir.
unknown-topic = “{ $word }” için yardım yok. Konular: { $topics }.
option-does-not-fit = `{ $option }` değeri `-n`, `-c` ve diğer seçeneklere uymalı. { $cause }
unknown-setting = “{ $word }” diye bir ayar yok. Ayarlar: { $keys } ve `reset`.
bad-prefix = Ön ek 1–{ $most } karakter olur; boşluk, ters tırnak veya `@` içeremez, `/` veya rakamla başlayamaz: `!settings prefix ?|!settings prefix:?`
no-defaults = Yeni oyunların seçeneklerini yaz: `!settings defaults -n 5 --solo|!settings defaults:-n 5 --solo`
bad-channels = `all` yaz ya da 1–{ $most } kanal etiketle: `#` yazıp her birini listeden seç. Kategori `<#ID>` diye yazılır.
bad-setting = `{ $key }` için bu değer geçersiz. Şöyle yaz: { $example }.
bad-language = “{ $word }” dilini bilmiyorum. `auto` ya da şunlardan birini seç: { $languages }
no-language = Ardından bir dil ya da `auto` yaz: { $languages }
other-time-zone = Saati benim saat dilimime göre yaz: { $zone }.
unknown-channel = Bu sunucuda { $id } kimlikli bir kanal yok. `#` yazıp listeden seç ya da kimliği yeniden kopyala. Arşivlenmiş bir alt başlıksa önce oraya yaz.
channel-takes-no-messages = Duyuru bir foruma ya da kategoriye gönderilemez. Bir metin kanalı ya da alt başlık seç.
near-miss = “{ $word }” diye bir komut yok. Şunu mu demek istedin: `!{ $command }`?
unknown-button = Bu düğme ya da komut eskimiş. En yeni tahtayı kullan ya da yeni bir oyun başlat.

## Refusals

no-game = Burada açık oyunun yok. `!mastermind` ile başlat.
race-is-private = Yarış gizli tahtanda oynanır. Yarış kartındaki “Oyna”ya bas.
race-is-elsewhere = { $channel } kanalında yarışıyorsun. Ondan kendi tahtasında pes et ya da buradaki oyunu `!giveup` ile bitir.
daily-is-private = Günün şifresi gizli tahtanda oynanır: `!daily`
solo-game-open = Burada zaten açık bir oyunun var.
solo-game-open-terminal = Burada zaten açık bir oyunun var. `!board` ile gör ya da `!giveup` ile bitir.
shared-game-open = Açık bir ortak oyun var. Tahmin gelmezse { $when } bitirebilirsin.
shared-game-open-to-end = Açık bir ortak oyun var. Bitirip baştan başlayabilirsin.
not-the-starter = Bu oyunu şu an yalnızca başlatan ya da bir yönetici bitirebilir. 10 dakika tahmin gelmezse herkes bitirebilir (süre { $when } doluyor).
game-over = O oyun bitti. `!mastermind` ile yenisini başlat.
    .by-button = O oyun bitti.
daily-over = O günün oyunu bitti. Her gün yeni şifre gelir.
game-gone = O oyun artık yok. `!mastermind` ile yenisini başlat.
    .by-button = O oyun artık yok.
not-your-game = Bu başkasının oyunu. `!mastermind` ile kendi oyununu başlat.
    .by-button = Bu başkasının oyunu.
not-your-guess = Bu tahmini yalnızca yazan kişi gönderebilir. Kendininkini `!guess` ile gönder.
already-guessed = `{ $guess }` zaten tahtada. Hakkın yanmadı.
breaks-clue = Zor modda tahmin her yanıta uymalı. Seninki şuna uymuyor: `{ $guess }` için { score }.
not-your-turn = Son tahmini sen yaptın. Sırayı başkasına bırak ya da bekle: süre { $when } doluyor.
setter-cannot-play = Bu şifreyi sen tuttun, bırak diğerleri çözsün.
code-length = Şifre { $least }–{ $most } haneli olmalı.
no-hints = Günün şifresinde ve yarışta ipucu yok.
no-cracking = Günün şifresi ya da yarışın açıkken bu boyutta şifre çözmem. Önce onu bitir ya da başka bir boyut seç.
solver-busy = Şu an meşgulüm, birazdan tekrar dene.
nothing-to-review = Burada analiz edilecek oyunun yok. Önce bir oyun bitir.
not-while-racing = Tahtanı yarış bitince analiz edebilirsin.
nothing-to-compare = Yalnızca bu şifreyi sonuna kadar oynayanlar karşılaştırabilir.
bot-is-guessing = Buradaki oyununda tahminleri ben yapıyorum. `!score 1 2|!score in-place:1 out-of-place:2` ile yanıtla ya da `!giveup` ile bitir.
bot-is-not-guessing = Burada çözmeye çalıştığım bir şifren yok. `!crack` ile başlat.
bot-has-not-asked = Yanıt bekleyen tahminim yok. Tahtaya bak: `!board`
    .by-button = Yanıt bekleyen tahminim yok.
out-of-turn = O düğme başka bir tahminden kalma. Tahtaya bak: `!board`
    .by-button = O düğme başka bir tahminden kalma.
impossible-score = `{ $guess }` için bu yanıt imkânsız: hiçbir şifre { $in_place } yerinde, { $out_of_place } yanlış yerde sonucunu vermez. Bir daha sayar mısın?
nothing-to-undo = Henüz geri alınacak yanıt yok.
too-many-undos = Bu oyunda çok fazla yanıt geri alındı. Yanıtlamaya devam et ya da `!giveup` ile bitir.
    .by-button = Bu oyunda çok fazla yanıt geri alındı. Yanıtlamaya devam et ya da pes et.
daily-taken = Bugünün şifresini zaten oynadın. Yenisi { $when } geliyor.
already-shared = Bu sonucu burada zaten paylaştın.
read-only = Buraya mesaj gönderemediğin için senin adına bir şey paylaşmam. Yazabildiğin bir kanalı kullan.
needs-company = Bunun için başkaları da gerek; bir sunucuda ya da grup sohbetinde dene.
needs-discord = Bu yalnızca Discord'da çalışır.
needs-server = Ayarlar botun eklendiği sunucuya ya da botla DM’ine aittir. Bunu orada kullan.
server-setting = Bu ayar sunuculara özeldir. DM’de `board` ve `language` ayarlanabilir.
needs-manager = Bunun için Sunucuyu Yönet izni gerekir.
not-a-member = Bu oyuncu buradaki hiçbir sıralamada yok. Sıralamalar için: `!top`
not-removed = Bu oyuncuyu hiçbir yönetici çıkarmadı. 30 gün oynamadığı için düşenler ilk komutlarıyla geri döner.
post-needs-bot = Günlük duyuru hiç gelmez: bu sunucu yalnızca komutlarımı eklemiş. Botu da ekle, sonra yeniden ayarla: { $link }
post-needs-view = Günlük duyuru hiç gelmez: bu kanalı göremiyorum. Botu kanalın izinlerine Kanalı Görüntüle ve Mesaj Gönder ile ekle ya da başka bir kanal seç.
already-hosting = Bu yarışı zaten sen başlattın. Diğerleri bitirince ya da başlangıçtan 10 dakika sonra onu bitirebilirsin.
too-many-racers = Bir yarışa en çok { $most } kişi katılabilir.
not-invited = Bu yarış davetlilere özel. `!race` ile kendi yarışını başlat.
    .by-button = Bu yarış davetlilere özel.
race-taken = Bu yarıştaki hakkını kullandın. `!race` ile kendi yarışını başlat.
    .by-button = Bu yarıştaki hakkını kullandın.
race-over = O yarış bitti.
race-is-young = Henüz bitirmeyen var. Yarışı bitirmek için onları ya da { $when } dolacak süreyi bekle.
race-not-idle = Bu yarışı şu an yalnızca başlatan ya da bir yönetici bitirebilir. 10 dakika hamle olmazsa herkes bitirebilir (süre { $when } doluyor).
wrong-channel = Bu sunucuda Mastermind şurada oynanır: { $channels }
channel-busy = Bu kanalda çok yoğunum, yetişene kadar yeni komutları atlıyorum.
too-many-commands = Yanıtlayabileceğimden daha hızlı komut gönderiyorsun, yetişene kadar yenilerini atlıyorum.
fault = Kusura bakma, bir hata oluştu ve işlemin sayılmadı. Lütfen tekrar dene.
fault-but-counted = Kusura bakma, bir hata oluştu ama hamlen sayıldı. Tahtaya bak: `!board`
    .by-button = Kusura bakma, bir hata oluştu ama hamlen sayıldı.
fault-may-have-counted = Kusura bakma, bir hata oluştu ve işlemin sayıldı mı bilmiyorum. Tekrar denemeden önce kontrol et.

## Commands

command-mastermind = Oyun başlat
command-guess = Tahmin et
    .arguments = 1 2 3 4|code:1234
command-board = Tahtayı göster
command-giveup = Pes et, şifreyi gör
command-help = Daha fazla bilgi
    .arguments = KONU|topic:
command-hint = İpucu al
command-review = Son oyununu analiz et
command-puzzle = Şifreyi mantıkla bul
    .arguments = hard|level:hard
command-crack = Şifreni bot çözsün
command-score = Botun tahminini yanıtla
    .arguments = 1 2|in-place:1 out-of-place:2
command-undo = Son yanıtını geri al
command-reveal = Hatalı yanıtını bul
    .arguments = 1 2 2 5|code:1225
command-daily = Günün şifresini oyna
command-race = Aynı şifrede yarış
    .arguments = @arkadaşlar|players:@arkadaşlar
command-setcode = Diğerleri için şifre tut
command-stats = İstatistikleri göster
    .arguments = @oyuncu|player:@oyuncu
command-top = Buranın en iyilerini göster
    .arguments = week|period:week
command-forget = Verilerini sil
command-settings = Ayarları gör ya da değiştir

## The options of slash commands

option-digits = Şifrenin hane sayısı
option-rounds = Tahmin hakkı sayısı
option-colors = En büyük rakam
option-no-repeats = Hiçbir rakam tekrarlanmaz
option-hard = Tahminler önceki her yanıta uymalı
option-classic = Kutu oyunundaki gibi: 4 hane, 6 renk
option-turns = Ortak oyunda kimse üst üste tahmin yapamaz
option-scope = Kendi oyunun ya da ortak oyun
option-level = easy satır satır çözülür, hard satırları birlikte düşünmeyi gerektirir
option-players = Yarışçıları etiketle ya da herkes katılsın diye boş bırak
option-code = Rakamlar, örneğin 1225
option-period = Tamamı gösterilecek sıralama
option-remove = Yöneticiler için: sıralamalardan çıkarılacak oyuncu
option-restore = Yöneticiler için: sıralamalara geri alınacak oyuncu
option-page = Uzun oyunlar için sayfa
option-topic = Açıklanacak konu
option-player = Kimin istatistikleri
option-in-place = Doğru ve yerinde olan rakam sayısı
option-out-of-place = Doğru ama yanlış yerde olan rakam sayısı
option-reset = Botun kendi varsayılanlarına dön
option-prefix = Yazılı komutların ön eki, örneğin ?
option-defaults = Yeni oyunların seçenekleri, örneğin -n 5 --solo
option-channels = Nerede oynanacağı: #kanal etiketleri veya all
option-board = Tahta görünümü: pegs veya ekran okuyucular için plain
option-bare-guesses = Sohbete yazılan rakamlar tahmin sayılsın mı: on veya off
option-daily = Günlük duyuru: here ya da bir #kanal ve 09:00 gibi bir saat. Veya auto ya da off
option-language = Burada herkese açık mesajların dili, örneğin tr veya auto

## Buttons and forms

button-guess = Tahmin et
button-score = Yanıtla
button-set-code = Şifre tut
button-hint = İpucu
button-give-up = Pes et
button-confirm-give-up = Evet, pes
button-keep-playing = Devam et
button-erase = ⌫
button-undo = Geri al
button-older = Öncekiler
button-show = Oyunu gör
button-reveal = Hatayı bul
button-race = Yeni yarış
button-review = Analiz
button-compare = Karşılaştır
button-more = Devamı
button-share = Paylaş
button-play = Oyna
button-start = Başla
button-daily = Günün şifresi
button-puzzle = Bulmaca
button-another-puzzle = Yeni bulmaca
button-week = Hafta
button-month = Ay
button-end = Bitir
button-play-again = Yeni oyun
button-my-own-game = Kendi oyunum
button-start-anew = Baştan başla
button-forget = Verilerimi sil
form-guess = Tahmin et
form-guess-label = Tahminin
form-shape = 1–{ $colors } arası { $digits } rakam
form-shape-no-repeats = 1–{ $colors } arası { $digits } farklı rakam
form-guess-placeholder = Rakamlar, boşluklu ya da boşluksuz
form-score = Tahminimi yanıtla
form-score-label = Kaçı yerinde, kaçı yanlış yerde?
form-score-placeholder = İki sayı, örneğin 1 2
form-reveal = Hatalı yanıtı bul
form-set-code = Şifre tut
form-code-label = Gizli şifren
form-any-length = 1–{ $most } hane, her biri 1–{ $colors } arası
form-any-length-no-repeats = 1–{ $colors } arası, istediğin kadar farklı rakam

## Under the bot's name, and in the terminal

status-slash = /mastermind ile oyna
status-slash-or-text = /mastermind veya { $prefix }mastermind ile oyna
terminal-offer-another = `!{ $command }` yeni bir oyun başlatır.
terminal-offer-review = `!review` bu oyunu analiz eder.
terminal-offer-leave = Çıkmak için Enter'a bas.

app-name = Wuzi
window-title = Wuzi — { $state }

## The state of the game

black = Чёрные
white = Белые
you = Вы
ai = ИИ
black-to-move = Ход чёрных
white-to-move = Ход белых
black-wins = Победа чёрных
white-wins = Победа белых
draw = Ничья
you-win = Вы победили!
ai-wins = Победа ИИ
your-turn = Ваш ход
to-move = Ходит
to-choose = Выбирает
waiting = Ожидание
thinking = Думает
tap-again = Ещё касание
five-in-a-row = Пять в ряд
resigned = { $who }: партия сдана
timed-out = { $who }: время вышло
board-full = Ходить больше некуда
series-score = { $who }   { $first } : { $second }   { $rival }
game-kind = { $rule } · { $lines }×{ $lines }

## Levels

level-short = Уровень { $level }
level-long = { $name } · ур. { $level }
level-name = { $level ->
    [1] Новичок
    [2] Ученик
    [3] Знаток
    [4] Любитель
    [5] Разрядник
    [6] Эксперт
    [7] Мастер
   *[8] Чемпион
}

## Winning rules

rule = Правила
rule-freestyle = Фристайл
rule-standard = Гомоку
rule-renju = Рэндзю
rule-caro = Каро
gist-freestyle = Пять и более в ряд
gist-standard = Ровно пять в ряд
gist-renju = У чёрных есть фолы
gist-caro = Ряду нужен открытый конец
foul-double-three = { $point } — фол 3×3: чёрным нельзя строить две тройки одним ходом.
foul-double-four = { $point } — фол 4×4: чёрным нельзя строить две четвёрки одним ходом.
foul-overline = { $point } — фол: чёрным нельзя строить длинный ряд из шести и более.
no-win-by-overline = { $point } даёт длинный ряд. По этим правилам побеждают только ровно пять.
no-win-when-closed = { $point } даёт пять, но ряд, закрытый с обоих концов, не побеждает.

## Controls

undo = Назад
redo = Вперёд
resign = Сдаться
new-game = Новая игра
play-again = Ещё раз
try-level = Уровень { $level }
next-level = На уровень { $level }
see-why = Где была ошибка?
swap-and-play = Сменить цвет и сыграть
fitting-lesson = Урок: { $title }
change-level = Сменить уровень
change-name = Имена игроков
to-hot-seat = Вдвоём
to-ai = Против ИИ
switch-language = Сменить язык: { $language }
sound = Звук
settings = Настройки
help = Правила и клавиши
menu = Ещё
moves = Ходы
close = Закрыть
cancel = Отмена

## New game

opponent = Соперник
opponent-ai = ИИ
opponent-person = Друг
opponent-watch = Смотреть
opponent-engine = Движок
side = Ваш цвет
side-black = Чёрные
side-white = Белые
side-random = Жребий
side-alternate = Смена
black-moves-first = Чёрные ходят первыми
head-start = Фора
head-start-none = Нет
head-start-stones = { $count ->
    [one] { $count } камень
    [few] { $count } камня
   *[many] { $count } камней
}
head-start-for-you = Лишние камни для вас
head-start-for-black = Лишние камни для чёрных
level = Уровень
size = Доска
start = Начать

## Settings

language = Язык
material = Доска и камни
material-kaya = Кая
material-walnut = Орех
material-bamboo = Бамбук
material-notebook = Тетрадь
material-print = Печать
theme = Тема
theme-dark = Тёмная
theme-light = Светлая
theme-contrast = Контрастная
volume = Громкость
volume-off = Выкл.
coordinates = Координаты
move-numbers = Номера ходов
numbers = Номера
teaching = Обучение
reduced-motion = Без анимации
confirm-taps = Ход двумя касаниями

## Questions

resign-title = Сдаться?
resign-to-ai = Партию выиграет ИИ. Это можно отменить кнопкой «Назад».
resign-to-friend = Поражение: { $who }. Победа: { $other }. Это можно отменить кнопкой «Назад».
quit-title = Выйти из Wuzi?
quit-text = Перед выходом партия сохранится, и вы сможете её продолжить.
quit-anyway = Всё равно выйти
quit-unsaved = Wuzi не может писать в свою папку. Чтобы не потерять последние партии, сохраните их в другом месте.
save-unsaved = Сохранить как...
quit = Выйти
ai-failed-title = ИИ остановился
ai-failed-text = При обдумывании возникла ошибка. Партия цела: повторите попытку или играйте за обе стороны.
take-over = Играть за обоих
try-again = Повторить
engine = Движок
engines = Движки
first-program = Ходит первым
second-program = Ходит вторым
engine-time = Время движка на ход
built-in-engine = Встроенный ИИ
unknown-engine = Неизвестный движок
engines-text = Можно добавить любую программу с протоколом Gomocup. Она работает с вашими правами, поэтому добавляйте только проверенные.
add-engine = Добавить движок...
remove-engine = Убрать из списка
choose-engine = Выберите программу движка
choose-analyst = Анализ другим движком
no-engine-dialog = Здесь нет окна выбора файла. Запустите Wuzi с --engine и путём к программе или установите zenity.
engine-plays = Движок выбрал { $point } за { $seconds } с.
engine-says = Он сообщает: { $what }
engine-failed-title = Движок не сделал хода
engine-not-added = Этого движка нет в вашем списке.
engine-cannot-start = Движок не запускается: { $what }.
engine-crashed = Движок аварийно завершился.
engine-hung = Движок не ответил вовремя и был остановлен.
engine-flooded = Движок выводил текст без конца и был остановлен.
engine-wrong-answer = Движок ответил: «{ $what }».
engine-foul = Движок выбрал запрещённый ход { $what }. Возможно, он не знает этих правил.
engine-on-stone = Движок выбрал занятую точку { $what }.
game-unharmed = Партия цела.
replace-engine = Заменить встроенным ИИ

## Rules and keys

rules = Правила
rules-text = Чёрные ходят первыми. Игроки по очереди ставят камень на свободный пункт. Побеждает непрерывный ряд из пяти камней по горизонтали, вертикали или диагонали. Если доска заполнена, это ничья.
rules-freestyle = Фристайл: ряд из шести и более тоже побеждает.
rules-standard = Гомоку: побеждают только ровно пять. После длинного ряда игра продолжается.
rules-renju = Рэндзю: чёрным запрещены вилки 3×3 и 4×4 и длинный ряд, если тот же ход не даёт ровно пять. Пункты фолов отмечены знаком ×. У белых фолов нет.
rules-caro = Каро: побеждают ровно пять, если ряд не закрыт камнями соперника с обоих концов. Край доски ряд не закрывает.
rules-tip = Тройку, открытую с обоих концов, закрывайте сразу: через ход её не остановить.
keys = Клавиши
key-cursor = Двигать курсор по доске
key-place = Поставить камень
key-next = Следующий элемент
key-restart = Новая игра с теми же настройками
key-new = Новая игра с выбором настроек
key-mode = Новая игра с другим соперником: ИИ или другом
key-scroll = Листать ходы
key-tabs = Перейти на вкладку
key-browse = В разборе: ход назад или вперёд
key-variations = В разборе: другой вариант. В партиях: другая партия
key-reorder = В разборе: порядок вариантов
key-write = В разборе: комментарии и пометки
key-delete = Удалить вариант или партию
key-hint = Подсказка. В разборе: анализ
key-mute = Выключить звук
key-fullscreen = Во весь экран
key-escape = Закрыть окно или предложить выход

## For screen readers

board = Доска, { $lines } на { $lines }
point-empty = { $point }, свободно
point-forbidden = { $point }, фол
point-stone = { $point }, { $color }, ход { $number }
point-set-up = { $point }, { $color }
move-said = Ход { $number }: { $color }, { $point }
two-sentences = { $first }. { $second }

## Tabs and files

tabs = Разделы
tab-play = Игра
tab-review = Разбор
tab-puzzles = Задачи
tab-games = Партии
files = Открыть и сохранить
group-open = Открыть
group-record = Запись партии
group-picture = Картинка
open-file = Открыть запись...
open-folder = Открыть папку записей...
paste = Вставить партию
save-sgf = Сохранить в SGF...
save-lib = Сохранить в .lib (RenLib)...
save-psq = Сохранить в .psq (Piskvork)...
save-picture = Сохранить доску в PNG...
copy-picture = Копировать картинку
save-animation = Сохранить партию в GIF...
make-handout = Диаграмма для печати...
handout = Диаграмма для печати
caption = Подпись
number-from = Нумеровать с хода
count-from-one = Считать этот ход первым
crop = Обрезать по камням
copy-handout = Копировать
save-handout = Сохранить...
copy-moves = Копировать ходы
choose-record = Открыть запись партии
choose-folder = Открыть папку с записями
choose-destination = Сохранить как
game-records = Записи партий
all-files = Все файлы
not-saved = Не сохранено

## Browsing a record

versus = { $black } – { $white }
ai-at-level = ИИ, уровень { $level }
untitled = Без названия
encoding = Кодировка
encoding-automatic = Авто
pass = Пас
node-start = Начало
node-set-up = Позиция
node-note = Заметка
first-move = В начало
back = Ход назад
forward = Ход вперёд
last-move = В конец
previous-game = Предыдущая партия
next-game = Следующая партия
close-record = Закрыть запись
promote = В главную
delete-line = Удалить
edit = Правка
undo-edit = Отменить правку
group-variation = Этот вариант
group-whole-record = Вся запись
move-earlier = Передвинуть выше
move-later = Передвинуть ниже
add-pass = Добавить пас
turn-board = Повернуть вправо
mirror-board = Отразить
merge-file = Влить запись...
merge-clipboard = Влить из буфера
play-on = Доиграть
details = Сведения
name = Название
date = Дата
event = Турнир
place = Место
notes = Заметки
file = Файл
result = Результат
winner = Победитель
winner-unknown = Нет
write = Текст
comment = Комментарий
comment-field = Комментарий к этому ходу
marks = Пометки
marks-text = Щелчок по доске ставит пометку, а повторный убирает её.
own-label = Своя метка
mark-letter = Буквы
mark-number = Числа
mark-triangle = Треугольник
mark-circle = Круг
mark-square = Квадрат
mark-cross = Крестик
in-other-line = В другом варианте: { $comment }
explore = База
games-from = Где искать
own-games = Мои
collection = Сборник
no-collection = Откройте файл или папку со многими партиями, например базу RenjuNet.
indexing = Разбираю партии...
indexing-failed = Не удалось разобрать партии.
position-not-found = Партий с этой позицией нет.
explored-move = { $point }. Партий: { $games }. Побед чёрных: { $black }, ничьих: { $draws }, побед белых: { $white }
keep-trail = Добавить эти ходы в запись
player = Игрок
years = Годы
years-unreadable = Годы, например 2019 или 2015-2020

## Setting up a position

set-up = Расставить
set-up-text = Ставьте камни в любом порядке. Второй щелчок убирает камень.
brush = Какой камень ставить
in-turn = Оба
undo-change = Отменить
erase = Стереть
side-to-move = Чей ход
clear = Очистить
done = Готово

## The library

game-count = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[many] { $count } партий
}
game-count-filtered = { $shown } из { $count ->
    [one] { $count } партии
   *[many] { $count } партий
}
move-count = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
no-games = Здесь хранятся все сыгранные вами партии.
no-games-match = Под фильтр не подходит ни одна партия.
filter = Фильтр
search = Поиск
all = Все
friend = Друг
imported = Прочие
won = Поб.
drawn = Нич.
lost = Пор.
unfinished = Идёт
resume = Доиграть
export = Сохранить копию
delete-game = Удалить партию
against-levels = Против ИИ
tally = { $level }: побед { $won }, ничьих { $drawn }, поражений { $lost }

## Messages

dismiss = Скрыть
undo-deletion = Вернуть
reading = Чтение...
game-deleted = Партия удалена.
line-deleted = Ход и всё после него удалены.
merged = Запись добавлена. Новых ходов: { $count }.
merge-size = Записи не объединены: размеры досок разные.
merge-start = Записи не объединены: начальные позиции разные.
kept-in-library = Изменения сохранены в «Партиях».
has-edited-copy = У вас есть изменённая копия этого файла.
open-copy = Открыть
put-away = Неоконченная партия сохранена в «Партиях».
bring-back = Вернуть
copied = Ходы скопированы.
picture-copied = Картинка скопирована.
cannot-copy-picture = Буфер обмена не принимает картинку. Её можно сохранить в PNG.
too-long-to-animate = Для GIF слишком много позиций: больше { $count }.
nothing-to-copy = Нет ходов для копирования.
nothing-to-paste = В буфере обмена нет текста.
no-clipboard = Буфер обмена недоступен.
text-too-long = Предел этого поля в знаках: { $count }.
no-open-dialog = В системе нет окна выбора файла. Перетащите файл в окно, вставьте его путь или установите zenity.
exported = Сохранено: { $path }
exported-without-dialog = В системе нет окна выбора файла, поэтому файл сохранён как { $path }
loss-games = Другие партии из файла опущены.
loss-variations = Варианты опущены.
loss-comments = Комментарии и пометки опущены.
loss-facts = Дата и результат опущены.
loss-size = Размер доски и правила опущены.
loss-set-up = Расставленные камни записаны как ходы.
loss-symbols = Часть значков опущена.
loss-code-page = Текст записан в UTF-8, и сам RenLib может его исказить.
export-size = В файле RenLib доска всегда 15×15. Сохраните партию в SGF.
export-pass = Ходы не чередуются, начиная с чёрных, а .psq этого не допускает. Сохраните партию в SGF.
export-late-set-up = После хода камни расставляются или снимаются, а это возможно только в SGF. Сохраните партию в SGF.
export-too-large = Файл получится слишком большим, и Wuzi не сможет его открыть.
cannot-open = Не удаётся открыть { $path }: { $cause }.
cannot-paste = Не удаётся вставить текст: { $cause }.
cannot-write = Не удаётся записать { $path }: { $cause }.
cannot-save = Не удаётся сохранить: { $cause }. Можно играть дальше, а Wuzi будет пытаться записать { $path }
disk-full = диск заполнен
no-permission = нет прав доступа
read-only = диск доступен только для чтения
not-found = нет такого файла или папки
is-a-folder = это папка
not-a-folder = на месте папки находится файл
set-aside-damaged = Сохранённый файл повреждён. Он без изменений перенесён в { $path }
set-aside-newer = Сохранённый файл создан более новой версией. Он без изменений перенесён в { $path }
set-aside-several = Файлы повреждены или созданы более новой версией (всего { $count }). Они без изменений перенесены в { $path }

## What is wrong with a record

cause-at = { $place }: { $cause }
place-line = строка { $number }
place-byte = байт { $number }
place-move = ход { $number }
no-record = это не запись партии
no-record-in-folder = в папке нет записей партий
empty-file = там пусто
game-of-go = это партия в го, а не в гомоку
too-large = размер больше { $megabytes } МБ
too-many-moves = число ходов больше { $count }
ends-early = запись обрывается посреди партии
unexpected = «{ $text }» здесь лишнее
no-point = пункта «{ $text }» нет на этой доске
no-size = «{ $text }» не задаёт квадратную доску от 5 до 22 линий
other-game = «{ $text }» обозначает другую игру
move-off-board = { $game ->
    [1] Ход
   *[other] В партии { $game } ход
} { $number } ({ $point }) вне доски, поэтому вариант обрывается перед ним.
move-on-stone = { $game ->
    [1] Ход
   *[other] В партии { $game } ход
} { $number } ({ $point }) сделан на занятый пункт, поэтому вариант обрывается перед ним.
more-lines-cut = Других вариантов с таким ходом: { $count }.
unread = Ходы обрываются ({ $place }), остальное не прочитано.
truncated = Файл обрезан, поэтому части ходов нет.
taken-as-title = Строка { $number } принята за заголовок, хотя в ней назван пункт.
garbled = Часть символов не удалось прочитать. В сведениях о записи можно выбрать другую кодировку.
skipped = Пропущено лишнее: «{ $text }» ({ $place }).
no-semicolon = Партия должна начинаться с «(;» ({ $place }).
unknown-rule = Правила «{ $text }» неизвестны, поэтому партия прочитана как фристайл.
taken-as-openings = Строки прочитаны как { $count ->
    [one] { $count } дебют
    [few] { $count } дебюта
   *[many] { $count } дебютов
}. Если это одна партия, запишите её в одну строку.
games-skipped = Пропущено партий с нечитаемыми ходами: { $count }.
files-skipped = Пропущено нечитаемых файлов: { $count }.
files-read-in-part = Файлов с ошибками, прочитанных, возможно, не целиком: { $count }.

## What a move does. Each of these follows a point's name

move-does = { $point } { $phrase }.
this-turn = Этот ход
merit-five = строит пять в ряд
merit-straight-four = строит открытую четвёрку
merit-double-four = даёт вилку 4×4
merit-foul-trap = ловит чёрных на фол
merit-four-three = даёт вилку 4×3
merit-double-three = даёт вилку 3×3
merit-vcf = начинает выигрыш на шахах
merit-vct = начинает выигрыш на угрозах
merit-blocks-four = закрывает четвёрку
merit-blocks-one-end = закрывает лишь один конец четвёрки
merit-blocks-three = закрывает тройку
merit-stops-win = мешает выигрышу на шахах
merit-four = строит четвёрку
merit-three = строит открытую тройку
merit-two = строит открытую пару
merit-quiet = пока ничем не грозит
fault-leaves-three = не закрывает тройку { $stones }
fault-leaves-four = не закрывает четвёрку { $stones }
fault-allows = допускает ход { $point }, который { $merit }
fault-misses = упускает ход { $point }, который { $merit }
fault-costs = снижает шансы с { $from } до { $to }
fault-double-three = даёт фол 3×3
fault-double-four = даёт фол 4×4
fault-overline = даёт фол: длинный ряд
remark-cannot-block = не спасает от четвёрки: единственная защита, { $point }, { $foul }
remark-pass = пропущен
remark-after-the-end = сделан после конца партии

## The coach

coach = Тренер
review = Разбор
view = Вид
hint = Совет
seeking-hint = Поиск хорошего хода...
hint-lost = { $color } проигрывают при лучшей игре.
hint-likely-lost = { $color } почти наверняка проиграют.
hint-cannot-block = Чёрные проиграли: единственная защита, { $point }, { $foul }.
losing-move = { $point } проигрывает: { $phrase }.
take-back = Вернуть
wins-by-force = { $color } форсированно выигрывают, начиная с { $point }.
wins-whatever = { $color } выигрывают при любом ответе.
chances-are = { $color } имеют { $percent } шансов.
winning-chances = Шансы на победу
reviewing = Разбор... { $percent }
reviewing-text = Этот ход ещё не оценён.
nothing-to-review = Разбирать пока нечего. Сыграйте партию или откройте её в «Партиях».
too-long-to-review = Главная линия слишком длинна для разбора.
step-to-review = Листайте ходы или щёлкните по графику.
off-the-main-line = Этого хода не было
off-the-main-line-text = Оцениваются только ходы партии. Лучшие ходы здесь покажет «Анализ».
heading-lost = { $number }. { $point } проигрывает
heading-turning-point = { $number }. { $point } — перелом
heading-best = { $number }. { $point } — лучший ход
heading-good = { $number }. { $point } — хороший ход
heading-no-defence = { $number }. { $point } — уже поздно
heading-in-doubt = { $number }. { $point } — позиция уже плоха
heading-inaccuracy = { $number }. { $point } — неточность
heading-mistake = { $number }. { $point } — ошибка
heading-blunder = { $number }. { $point } — зевок
heading-missed-win = { $number }. { $point } упускает выигрыш
turning-point-is = Перелом наступил на ходу { $number }.
slid-away = Решающей ошибки не было. { $color } теряли позицию понемногу.
to-turning-point = К переломному ходу
show-win = Выигрыш
hide-win = Скрыть
retry = Переиграть
back-to-review = К разбору
better-moves = { $color } могли сыграть лучше
best-moves-were = { $color }: лучшие возможности
analyse = Анализ
analysis = Анализ позиции
fewer-lines = Меньше вариантов
more-lines = Больше вариантов
depth-and-speed = Глубина { $depth } · { $speed } узлов/с
win-in = Победа в { $count }
loss-in = Проигрыш в { $count }
wins-in = { $color } выигрывают, ходов до пятёрки: { $count }.
exclude = Убрать
click-to-exclude = Щёлкните ненужные пункты.
excluded-points = Без { $points }
all-excluded = Ходов не осталось.
analysis-failed = Анализ не удался.
vcf = VCF
vct = VCT
vcf-title = Выигрыш на четвёрках
vct-title = Выигрыш на угрозах
no-vcf = { $color }: выигрыша на четвёрках нет.
no-vct = { $color }: выигрыша на угрозах нет.
solver-gave-up = Выигрыш не найден, но и не исключён.
defences = Защиты
defences-title = Защиты от угрозы
no-threat = { $color } не грозят выигрышем.
threatens-win-in = { $color } грозят выиграть, ходов до пятёрки: { $count }.
defences-holding = Держат: { $moves }.
defences-open = Ещё проверяются: { $moves }.
no-defence-holds = Проигрывает любой ход.
game-is-over = Партия окончена.
label-open-three = Тройка
label-four = Четвёрка
label-open-four = Открытая четвёрка
label-threat = Угроза
label-better = Лучше сюда
label-try-here = Сюда
row-good = Хорошие
row-inaccuracy = Неточности
row-mistake = Ошибки
row-blunder = Зевки
row-missed-win = Упущен выигрыш
row-too-late = Уже проиграно
row-ungraded = Без оценки
teach-own-four = У вас четвёрка. Ещё один камень даст пять в ряд и победу.
teach-own-three = У вас тройка. Сделайте из неё открытую четвёрку.
teach-three = { $color } построили тройку. Закройте её или дайте шах.
teach-four = { $color } построили четвёрку. Её нужно закрыть.
teach-open-four = { $color } построили открытую четвёрку. Верните ход.
teach-calm = Угрозы будут отмечены на доске: ваши зелёным, чужие фиолетовым.
tip-1 = Начинайте у центра: там ряды могут расти в любую сторону.
tip-2 = Тройку, открытую с обоих концов, нужно закрывать сразу.
tip-3 = Ищите пункты, где пересекаются два ваших ряда. Камень там может дать вилку.
tip-4 = Перед каждым ходом спросите себя, чего хочет соперник.
tip-5 = Четвёрка вынуждает ответ. Берегите её до нужного момента.
welcome = Вы новичок?
welcome-text = Побеждают пять в ряд. Щёлкните по доске, чтобы начать, или пройдите короткие уроки.
start-lessons = Начать уроки
count-good = хороших { $count } из { $all }
count-too-late = { $count } в проигранной позиции
count-ungraded = { $count } без оценки
count-inaccuracy = { $count ->
    [one] { $count } неточность
    [few] { $count } неточности
   *[many] { $count } неточностей
}
count-mistake = { $count ->
    [one] { $count } ошибка
    [few] { $count } ошибки
   *[many] { $count } ошибок
}
count-blunder = { $count ->
    [one] { $count } зевок
    [few] { $count } зевка
   *[many] { $count } зевков
}
count-missed-win = { $count ->
    [one] { $count } упущенный выигрыш
    [few] { $count } упущенных выигрыша
   *[many] { $count } упущенных выигрышей
}

## Puzzles

section = Раздел
lessons = Уроки
rated = Практика
own-puzzles = Ошибки
choose = Выбрать
again = Заново
next = Дальше
previous-puzzle = Предыдущая задача
next-puzzle = Следующая задача
previous-page = Предыдущая страница
next-page = Следующая страница
cell-new = Задача { $number }
cell-solved = Задача { $number }, решена
cell-failed = Задача { $number }, повторить
daily-puzzle = Задача дня
you-play = Ваш цвет: { $color }
keep-playing = Доиграть
puzzle-number = Задача { $number } из { $count }
difficulty = сложность { $rating }
puzzle-kind = Тип
kind-quick-win = Короткие
kind-vcf = VCF
kind-vct = VCT
kind-foul-trap = На фол
kind-defence = Защита
puzzle-difficulty = Сложность
difficulty-easy = Лёгкие
difficulty-medium = Средние
difficulty-hard = Трудные
your-rating = Ваш рейтинг
solved-count = Решено { $solved } из { $count }
no-own-puzzles = Пока пусто
no-own-puzzles-text = Разберите свою партию. Упущенные выигрыши и проигрывающие ходы станут здесь задачами.
task-win = { $color } выигрывают
task-hold = { $color } защищаются
task-improve = { $color } могут сыграть лучше
task-win-text = Играйте до пяти в ряд. Верен любой ход, сохраняющий выигрыш.
task-hold-text = Найдите ход, который остановит атаку. Их может быть несколько.
hint-idea = Ищите ход, который { $merit }.
hint-stones = Посмотрите на отмеченные камни.
drill-goes-on = Верно. Соперник отвечает { $point }. Продолжайте.
drill-put-off = Эта четвёрка лишь тянет время. Её закрывают в { $point }, а ход всё ещё надо найти.
drill-wrong = { $point } не подходит.
drill-holds = Защита найдена
drill-solved = Решено
answer-spoils-win = После ответа { $point } тренер не видит верного выигрыша.
answer-is = Соперник ответил бы { $point }.
no-five = Так пять в ряд не получится.
theme-five = Пять в ряд
theme-stop-four = Закрыть четвёрку
theme-straight-four = Открытая четвёрка
theme-stop-three = Закрыть тройку
theme-fork = Вилка
theme-vcf = Выигрыш на шахах (VCF)
theme-vct = Выигрыш на угрозах (VCT)
theme-defence = Защита
theme-foul-trap = Ловля на фол

## Lessons

lesson-1-title = Пять в ряд
lesson-1-text = Игроки по очереди ставят камни на свободные пункты. Побеждают пять в ряд. У вас четыре чёрных камня: добавьте пятый.
lesson-1-moral = В этом вся цель игры.
lesson-2-title = Диагонали и разрывы
lesson-2-text = Ряд может идти и по диагонали, а последний камень может заполнить разрыв. Найдите пятёрку чёрных.
lesson-2-moral = Ряд, которому не хватает одного камня, называют четвёркой, или шахом.
lesson-3-title = Закройте четвёрку
lesson-3-text = У белых четвёрка, и следующим ходом будет пять. Закройте её сразу.
lesson-3-moral = Четвёрка не оставляет сопернику выбора.
lesson-4-title = Открытая четвёрка
lesson-4-text = Четвёрку, открытую с обоих концов, не остановить. Постройте её, а затем пять в ряд.
lesson-4-moral = Белые смогли закрыть только один конец.
lesson-5-title = Закройте тройку
lesson-5-text = У белых открытая тройка: ещё камень, и будет открытая четвёрка. Закройте её, пока не поздно.
lesson-5-moral = Всегда отвечайте на открытую тройку, если не можете дать шах.
lesson-6-title = Вилка 3×3
lesson-6-text = Одну угрозу закроют, а две сразу побеждают. Найдите ход, дающий две открытые тройки, и доиграйте до пяти.
lesson-6-moral = Ищите пункты, где пересекаются два ваших ряда.
lesson-7-title = Вилка 4×3
lesson-7-text = Постройте одним камнем четвёрку и открытую тройку. Белые закроют четвёрку, и тройка станет открытой четвёркой.
lesson-7-moral = Чаще всего партию решает вилка 4×3.
lesson-8-title = Смотрите вперёд
lesson-8-text = У белых нет ни четвёрки, ни открытой тройки, но они грозят вилкой 4×3. Помешайте им.
lesson-8-moral = Перед каждым ходом спросите себя, чего хочет соперник.
lesson-9-title = Серия шахов
lesson-9-text = У белых открытая тройка, но они не успеют её развить, пока вы строите четвёрки. Выиграйте серией четвёрок.
lesson-9-moral = Это выигрыш на шахах, или VCF.
lesson-10-title = Фолы в рэндзю
lesson-10-text = В рэндзю чёрным запрещены вилки 3×3 и 4×4 и длинный ряд. Щёлкните по ×, чтобы увидеть причину. Вилка 4×3 разрешена: выиграйте ею.
lesson-10-moral = Фолы уравновешивают первый ход чёрных.
lesson-11-title = Ловля на фол
lesson-11-text = Теперь вы играете белыми, у которых фолов нет. Постройте четвёрку, которую можно закрыть только фолом.
lesson-11-moral = Вы готовы к задачам из «Практики».

## The 26 openings

direct-opening = { $number }-й вертикальный дебют · { $number ->
    [1] Кансэй
    [2] Кэйгэцу
    [3] Сосэй
    [4] Кагэцу
    [5] Дзангэцу
    [6] Угэцу
    [7] Кинсэй
    [8] Сёгэцу
    [9] Кюгэцу
    [10] Сингэцу
    [11] Дзуйсэй
    [12] Сангэцу
   *[13] Юсэй
}
indirect-opening = { $number }-й диагональный дебют · { $number ->
    [1] Тёсэй
    [2] Кёгэцу
    [3] Косэй
    [4] Суйгэцу
    [5] Рюсэй
    [6] Унгэцу
    [7] Хогэцу
    [8] Рангэцу
    [9] Гингэцу
    [10] Мёдзё
    [11] Сягэцу
    [12] Мэйгэцу
   *[13] Суйсэй
}

## Opening rules

opening = Дебютный регламент
opening-free = Нет
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap1 = Swap
opening-swap2 = Swap2
opening-rif = RIF
opening-yamaguchi = Ямагути
opening-soosyrv8 = Soosyrv-8
opening-taraguchi10 = Taraguchi-10
procedure-free = Ходить можно куда угодно. Это выгодно чёрным, а другие регламенты уравнивают шансы.
procedure-pro = Первый камень ставят в центр, а второй камень чёрных — вне центрального квадрата 5×5.
procedure-long-pro = Первый камень ставят в центр, а второй камень чёрных — вне центрального квадрата 7×7.
procedure-swap1 = Один игрок ставит первый камень, а другой выбирает цвет.
procedure-swap2 = Один игрок ставит три камня. Другой выбирает цвет или добавляет два камня и отдаёт выбор первому.
procedure-rif = Один игрок ставит три камня у центра, другой выбирает цвет. Затем чёрные предлагают два пятых хода, а белые оставляют один.
procedure-yamaguchi = Как RIF, но тот, кто ставит три камня, сразу называет число пятых ходов, от 1 до 8.
procedure-soosyrv8 = Как RIF, но с четвёртым ходом белые называют число пятых, от 1 до 8, а соперник снова выбирает цвет.
procedure-taraguchi10 = Пять камней ставят в растущие квадраты, с выбором цвета после каждого. После четвёртого чёрные могут вместо этого предложить десять пятых.

## Who decides what in an opening

seat-you = Вы
seat-ai = ИИ
seat-first = Игрок 1
seat-second = Игрок 2
seat-you-within = вы
seat-ai-within = ИИ
seat-first-within = игрок 1
seat-second-within = игрок 2
seat-wins = Победа: { $who }
black-stone = чёрный
white-stone = белый
duty-three-stones = { $person ->
    [seat-you] Поставьте
   *[other] { $who } ставит
} три камня: чёрный, белый, чёрный ({ $number } из 3).
duty-two-stones = { $person ->
    [seat-you] Добавьте
   *[other] { $who } добавляет
} два камня: белый и чёрный ({ $number } из 2).
duty-stone = { $person ->
    [seat-you] Поставьте
   *[other] { $who } ставит
} { $stone } камень куда угодно.
duty-centre = { $person ->
    [seat-you] Поставьте
   *[other] { $who } ставит
} { $stone } камень в центр.
duty-within = { $person ->
    [seat-you] Поставьте
   *[other] { $who } ставит
} { $stone } камень в квадрат { $number }×{ $number }.
duty-outside = { $person ->
    [seat-you] Поставьте
   *[other] { $who } ставит
} { $stone } камень вне квадрата { $number }×{ $number }.
duty-choose = { $person ->
    [seat-you] Выберите
   *[other] { $who } выбирает
} цвет.
duty-choose-or-add = { $person ->
    [seat-you] Выберите цвет или добавьте
   *[other] { $who } выбирает цвет или добавляет
} два камня, уступив выбор.
duty-choose-or-offer = { $person ->
    [seat-you] Выберите цвет или предложите
   *[other] { $who } выбирает цвет или предлагает
} за чёрных десять пятых ходов.
duty-count = { $person ->
    [seat-you] Назовите
   *[other] { $who } называет
} число пятых ходов.
duty-offer = { $person ->
    [seat-you] Предложите
   *[other] { $who } предлагает
} пятые ходы ({ $number } из { $count }). Останется один.
duty-confirm = Подтвердите ходы или щёлкните по ходу, чтобы снять его.
confirm-offers = Подтвердить
duty-keep = { $person ->
    [seat-you] Оставьте
   *[other] { $who } оставляет
} один из пятых ходов, отмеченных буквами.
tip-even = Цвет потом выберет другая сторона, так что стремитесь к равной позиции.
tip-offers-next = Затем чёрные предложат пятые ходы.
tip-pro = Второй камень чёрных ставят вдали от первого, чтобы уравнять шансы.
tip-choose = Камни остаются. { $color } ходят следующими.
tip-count = Чем больше пятых, тем труднее чёрным, но другая сторона может взять белых.
tip-lone-offer = Запрошен только один пятый ход, он и останется.
tip-offer = Симметричные ходы не допускаются.
tip-keep = Выберите худший для чёрных. Остальные исчезнут.
add-two = Ещё два
take-black = Чёрные
take-white = Белые
offer-ten = Десять
deed-took = { $who }: выбраны { $what }.
deed-took-and-left = { $who }: выбраны { $what }. { $left } — { $other }.
deed-two-stones = { $who }: решено добавить два камня.
deed-ten-offers = { $who }: решено предложить десять пятых.
deed-count = { $who }: число пятых ходов — { $what }.
deed-offered = { $who }: предложено { $what }.
deed-kept = { $who }: оставлен ход { $what }.
must-be-centre = В { $point } нельзя: первый камень ставят в центр.
must-be-within = В { $point } нельзя: этот камень ставят в центральный квадрат { $what }×{ $what }.
must-be-outside = В { $point } нельзя: этот камень ставят вне центрального квадрата { $what }×{ $what }.
enough-offers = Чтобы предложить { $point }, сначала снимите другой ход.
symmetric-offer = Ход { $point } симметричен ходу { $what }, то есть это тот же ход.
not-offered = Ход { $point } не предлагался. Выберите пункт с буквой.
choose-first = Сначала ответьте кнопкой.
point-offer = { $point }, вариант { $letter }
suggestion = Тренер советует: { $what }.
remark-in-opening = сделан по дебютному регламенту и не оценивается
heading-opening = { $number }. { $point } — часть дебюта
heading-choice = Выбор на ходу { $number }. { $point }
heading-lost-in-opening = Партию решил выбор на ходу { $number }. { $point }
choice-is-early = Это ничего не решает: впереди ещё один выбор цвета.
choice-is-sound = Это верный выбор.
choice-is-faulty = Другой выбор был лучше.
offer-values = Шансы чёрных после каждого хода: { $what }.
better-offer = Лучше худшего из них: { $what }.
white-kept = Белые оставили { $point }.
better-to-keep = Ход { $point } был слабее для чёрных.
loss-opening = Смены цвета и пятые ходы опущены.

## Presets

preset-casual = Просто
preset-championship = Турнир
preset-renju = Рэндзю
terms = Правила и часы
preset = Готовые правила
go-back = Назад
seat = Кто ставит первые камни
seat-opens = Вы
seat-answers = ИИ

## Clocks and draws

clock = Часы
time = Время
other-time = Своё время
other-time-help = Введите 15+10 или 45/ход, не больше 10 часов.
no-clock = Нет
untimed = без часов
sudden-death = На партию
increment = Фишер
per-move = На ход
gist-sudden-death = На всю партию
gist-increment = Минуты + секунды за ход
gist-per-move = Заново на каждый ход
minutes = { $count } мин
seconds = { $count } с
seconds-a-move = { $count } с/ход
pause = Пауза
paused = Пауза
paused-text = Игра на паузе.
key-pause = Остановить или пустить часы
low-on-time = Цейтнот
offer-draw = Ничья
agreed = По согласию сторон
both-passed = Оба игрока спасовали
passed = { $color } пасуют.
draw-title = Ничья?
draw-text = { $who }: ничья? Отвечает { $other }.
accept = Принять
decline = Отклонить
draw-offered = ИИ обдумывает ваше предложение ничьей...
draw-declined = ИИ отклоняет ничью и играет дальше.

## The system's message box, when there is no window
failure-graphics-windows = Wuzi не может работать с этим видеодрайвером. Установите новый драйвер через Центр обновления Windows или с сайта производителя и запустите Wuzi снова.
failure-graphics-macos = Wuzi не может вывести изображение на этом Mac. Перезагрузите его, а если это не поможет, обновите macOS.
failure-graphics-linux = Wuzi не нашёл работающего видеодрайвера. Установите драйверы Mesa для Vulkan или OpenGL и запустите Wuzi снова.
failure-libraries = Не хватает системных библиотек. Установите те, что названы ниже, и запустите Wuzi снова.
failure-file = Не удаётся открыть этот файл. Проверьте, что это запись партии и что у вас есть право его читать.
failure-saving = Wuzi не удалось сохранить всё в свою папку.
failure-other = Wuzi пришлось остановиться. Запустите его снова, а если это повторится, перезагрузите компьютер.
failure-details = Подробности: { $details }
failure-log = Журнал: { $path }

## The menu bar of a Mac
menu-about = О приложении Wuzi
menu-services = Службы
menu-hide = Скрыть Wuzi
menu-hide-others = Скрыть остальные
menu-show-all = Показать все
menu-edit = Правка
menu-window = Окно
menu-minimise = Свернуть
menu-zoom = Изменить масштаб
menu-full-screen = На весь экран
menu-help = Справка

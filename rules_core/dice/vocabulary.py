"""The words that players put around their dice, in English and Russian, as patterns.

They match text as `parser.folded` leaves it. Those that are not read as a rule, but sound like
one, keep a label from being taken at its word.
"""

import re

_NUMBER_WORDS = (
    "one|один|одн[аоу]|одно[йг]о?|одним",
    "two|дв[ае]|двух|двумя",
    "three|три|тр[её]х|тремя",
    "four|четыре|четыр[её]х|четырьмя",
    "five|пят[ьи]ю?",
    "six|шест[ьи]ю?",
    "seven|сем[ьи]",
    "eight|восемь|восьми",
    "nine|девят[ьи]",
    "ten|десят[ьи]",
    "eleven|одиннадцат[ьи]",
    "twelve|двенадцат[ьи]",
)
_END = r"(?![^\W\d])"
SPELT_NUMBER = rf"(?:{'|'.join(_NUMBER_WORDS)}){_END}"
_NUMBER = rf"(?:[0-9]+|{SPELT_NUMBER})"
DIE = r"(?<![^\W\d])(?:[dдк][0-9%]|s[0-9])"
_AMOUNT = rf"(?=[-+]? *[0-9]|[dдкs] *[0-9%]|{SPELT_NUMBER})"
_WITH = r"(?:(?:with|w/|at|со?|при) +(?:an? +)?)?"
_IS = r"[ .:=—]*(?:(?:of|в) +)?"
_VERSUS = r"vs\.?|versus|against|против"
_DIFFICULTY = r"сложн\w*|слож|трудност\w+|difficulty|diff|target +number|tn|dc|сп|сл"
_DEFENCE = r"защит\w+|defen[cs]e|ac|кд"
_HIGH = r"highest|higher|best|top|largest|(?:наи)?(?:лучш|больш|высш)[иеау]\w+|старш\w+"
_LOW = r"lowest|lower|worst|smallest|(?:наи)?(?:худш|меньш|низш)[иеау]\w+|младш\w+"
_KEEP = r"keep(?:ing)?|остав(?:ить|ь|ьте|ляю|ляем|ив)"
_DROP = r"drop(?:ping)?|отбр[оа]с(?:ить|ь|ьте|ываю|ываем|ив)"
_TAKE = r"take|pick|choose|выбрать|выбираю|взять|беру|бер[её]м"
_REMOVE = r"without|discard|remove|без|убрать|убираю"
_TIMES = rf"(?:раза?|times|rolls|броск(?:а|ов)){_END}"

TARGET = (
    rf"(?:(?:(?:{_VERSUS}|по|на) +|{_WITH})(?:{_DIFFICULTY}){_IS}(?:- +)?"
    rf"|(?:{_VERSUS}|по) +(?:{_DEFENCE}){_IS}|(?:>=|≥) *|(?P<versus>{_VERSUS})[ :]*){_AMOUNT}"
)
OPERATOR = rf"(?:plus|плюс|(?P<minus>minus|минус)) *(?![-+]){_AMOUNT}"
MODIFIER = (
    rf"{_WITH}(?:(?P<minus>penalty|штраф(?:ом)?){_IS}(?:- *|минус +|minus +)?(?![-+])"
    rf"|(?:bonus|бонус(?:ом)?|modifier|mod|модификатор(?:ом)?|мод){_IS}){_AMOUNT}"
)
ADVANTAGES = (
    rf"{_WITH}(?:(?P<count>{_NUMBER}) *)?"
    r"(?:(?P<minus>disadv(?:antage)?|помех(?:а|ой)|(?P<many_minus>disadvantages|помех(?:и|ами)?))"
    r"|adv(?:antage)?|преимуществом?|(?P<many>advantages|преимуществ(?:а|ами)?)|преим)"
    rf"{_END}(?: *(?P<count_after>[0-9]+)(?![0-9]| *[^\W\d]))?"
)
KEEPING = (
    rf"(?:(?:(?P<drop>{_DROP})|{_KEEP}) +(?=the |{_NUMBER}|{_HIGH}|{_LOW})"
    rf"|(?:(?P<remove>{_REMOVE})|{_TAKE}) +(?=(?:the +)?(?:{_NUMBER} +)?(?:{_HIGH}|{_LOW}))"
    rf"|(?={_NUMBER} +(?:{_HIGH}|{_LOW})|(?:{_HIGH}|{_LOW}) +{_NUMBER}))"
    rf"(?:the +)?(?={_NUMBER}|(?:{_HIGH}|{_LOW}){_END})(?:(?P<count>{_NUMBER}) *)?"
    rf"(?:(?:(?P<high>{_HIGH})|(?P<low>{_LOW})){_END} *)?"
    rf"(?(count)|(?:(?P<count_after>{_NUMBER})(?![0-9]| *{_TIMES}) *)?)"
    rf"(?:(?:dice|die|кост[ьие]й?|куб\w*){_END})?"
)
REPEAT = rf"(?:(?P<count>{_NUMBER}) *{_TIMES}|(?:twice|дважды|(?P<thrice>thrice|трижды)){_END})"
REPEAT_IN_FRONT = rf"(?P<count>{_NUMBER}) *(?:[xх](?![^\W\d]{{2}})|#(?=.*{DIE})|{_TIMES}):?"
BOT_COMMAND = r"[/!](?:roll|r)(?![^\W\d]{2})|(?:roll|кидаю|бросаю) +(?=[0-9]*[dдк][0-9%])"

EXPLODING = rf"explod(?:e|es|ing){_END}|со +взрыв\w+|взрыва[юе]\w+|^взрыв\w{{0,3}}$"
WILD_DIE = r"(?:with +(?:a +|the +)?)?wild +di(?:c?e)|^wild$|(?:с +)?дик\w+ +(?:куб|кост)\w*"
# A rule that follows one of these may be meant to be left out, or be part of a sentence.
QUALIFIER = (
    r"(?<!\w)(?:no|not|without|ignor\w+|if|or|double|triple"
    r"|без|не|нет|игнор\w*|если|или|в|двойн\w+|тройн\w+)\W*$"
)

_BEFORE_A_NUMBER = (
    rf"{_VERSUS}|{_DIFFICULTY}|{_DEFENCE}|{_HIGH}|{_LOW}|{_KEEP}|{_DROP}|{_TAKE}|{_REMOVE}"
    r"|plus|minus|плюс\w*|минус\w*|penalt\w+|штраф\w*|bonus\w*|бонус\w*|modifier|mod|мод"
    r"|модиф\w*|add|subtract|приба\w+|доба\w+|отн[яи]\w+|выч[еи]\w+|times|multipl\w+|divide\w*"
    r"|умнож\w+|(?:раз|по)?дели\w+|target|цел[ьи]|порог\w*|needs?|нужно|надо|beat|over|under|above"
    r"|below|least|most|than|выше|ниже|больше|меньше|более|менее|min|max|minimum|maximum|мин|макс"
    r"|минимум|максимум|reroll\w*|перебр[оа]с\w*|repeat|повтор\w*|crit\w*|крит\w*|success\w*"
    r"|успех\w*|k[hl]|d[hl]|вл|вх"
)
_LIKE_A_RULE = (
    r"[+*×÷<>=≥≤]|(?<![^\W\d])[-—‐‑‒―] *[0-9]|[/^] *[0-9]|[0-9] *%|[0-9] +(?:or|или|и) +\w"
    rf"|{DIE}|(?<!\w)(?:[xх] *[0-9]|[0-9]+ *[xх]{_END}|{_NUMBER} *(?:{_TIMES}|{_HIGH}|{_LOW}))"
    rf"|(?<!\w)(?:{_BEFORE_A_NUMBER}){_END}\W*(?:(?:of|by|on|the|an?|is|на|в|из|при) +)?"
    rf"(?:{_NUMBER}|ones|единиц|\w+(?:teen|дцат))"
    rf"|(?<!\w)(?:(?:{_KEEP}|{_DROP}|{_TAKE}|{_REMOVE}) +(?:\w+ +)?(?:{_HIGH}|{_LOW})"
    rf"|(?:dis)?adv(?:antages?)?{_END}|помех|преимуществ|halved|doubled|пополам|вдвое|втрое|удво[ие]"
    rf"|twice|дважды|трижды|{EXPLODING}|{WILD_DIE}|{_NUMBER} +(?:penalty|bonus|штраф|бонус))"
    r"|(?<!\w)(?:(?:on|at|to|of|by|на|от|до|из) +[0-9]+\W*$|half +damage|round +(?:up|down)"
    r"|(?:ран\w*|wounds?|атак\w|attack|hit|урон|damage|укрыти\w|cover)-[0-9]|половин\w+ +урона)"
    rf"|^(?:plus|minus|плюс|минус|сложность|difficulty){_END}|^(?:half|double|dis|max|min|aces?)$"
    rf"|^(?:{_HIGH}|{_LOW}|{_TIMES}|{SPELT_NUMBER}|{_KEEP}|{_DROP})\W*$"
)
_LIKE_NOTATION = (
    r"(?:[^\W\d_]{1,2} *|[^\W\d_]{3})[0-9]|(?:[dдкk]|k[hl]|d[hl]|вл|вх|vs|против)\W*$"
    r"|(?:k[hl]|d[hl]|вл|вх) "
)
_OFTEN_MISSPELT_BEFORE_A_NUMBER = (
    "сложность difficulty against versus против штраф бонус минус плюс penalty modifier модификатор"
)
_OFTEN_MISSPELT = "advantage disadvantage преимущество преимуществом помехой"


def number(text: str) -> int:
    if text.isascii() and text.isdigit():
        return int(text)
    return next(n for n, forms in enumerate(_NUMBER_WORDS, 1) if re.fullmatch(forms, text))


def sounds_like_a_rule(label: str) -> bool:
    """Whether these words, if kept as a label, might leave the roll other than was meant."""
    return bool(re.search(_LIKE_A_RULE, label) or misspelt(label))


def looks_like_notation(label: str) -> bool:
    """Such as `r1` or `kh`: what other rollers read as part of the dice before it."""
    return bool(re.match(_LIKE_NOTATION, label))


def misspelt(label: str) -> tuple[re.Match[str], str] | None:
    """The first word that is one slip away from a rule's word, with that word."""
    for word in re.finditer(r"[^\W\d_]{4,}(?=(\W*[0-9])?)", label):
        known = f"{_OFTEN_MISSPELT} {_OFTEN_MISSPELT_BEFORE_A_NUMBER if word[1] else ''}"
        for meant in known.split():
            if _one_slip_apart(word[0], meant):
                return word, meant
    return None


def _one_slip_apart(typed: str, meant: str) -> bool:
    """A letter missing, added or wrong, or two that changed places."""
    pairs = enumerate(zip(typed, meant, strict=False))
    same = next((n for n, (a, b) in pairs if a != b), min(len(typed), len(meant)))
    a, b = typed[same:], meant[same:]
    return a != b and (a[1:] in (b, b[1:]) or a == b[1:] or a == b[1::-1] + b[2:])

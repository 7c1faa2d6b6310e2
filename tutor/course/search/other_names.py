"""What else people call the things that the site has. A glossary term keeps its own `also`."""

from tutor.course.reference import ReferencePage
from tutor.rules.play.endings import END_NAMES, End

_ABORTIVE = [end for end in End if end.abortive]

OF_YAKU = {
    "double_riichi": "daburii, double reach, 両立直",
    "menzen_tsumo": "menzenchin tsumohou, fully concealed hand, 門前清自摸",
    "pinfu": "all sequences, all runs, all chows, no-points hand",
    "tanyao": "tanyaochuu, kuitan, 断幺",
    "iipeikou": "pure double sequence, pure double chow, two identical sequences",
    "ryanpeikou": "twice pure double sequence, twice pure double chow",
    "haitei": "haitei raoyue, under the sea, moon from the bottom of the sea",
    "houtei": "houtei raoyui, under the river",
    "rinshan": "dead wall draw, after a kong",
    "chankan": "robbing the kong, robbing a quad",
    "sanshoku": "sanshoku doujun, mixed triple chow, three colour straight",
    "sanshoku_doukou": "triple pung, three colour triplets",
    "ittsu": "ikkitsuukan, pure straight, full straight, 一通",
    "chanta": "half outside hand, honchantaiyaochuu",
    "junchan": "fully outside hand, terminals in all sets, junchantaiyaochuu",
    "toitoi": "toitoihou, all pungs",
    "sanankou": "three concealed pungs, three closed triplets",
    "sankantsu": "three kongs, three quads",
    "chiitoitsu": "all pairs, seven twins",
    "shousangen": "small three dragons",
    "honroutou": "all terminals and honours, honroutoi",
    "honitsu": "honiisou, clean hand",
    "chinitsu": "chiniisou, pure hand",
    "kokushi": "thirteen wonders, thirteen unique wonders, juusanmen, 十三幺九",
    "suuankou": "suuankou tanki, four concealed pungs, buried treasure, hidden treasure",
    "chuuren": "junsei chuuren poutou, nine lanterns, heavenly gates, gates of heaven",
    "daisangen": "three great scholars",
    "shousuushii": "small four winds",
    "daisuushii": "four blessings",
    "chinroutou": "heads and tails",
    "ryuuiisou": "imperial jade",
    "suukantsu": "four kongs, four quads",
    "tenhou": "heavenly hand",
    "chiihou": "earthly hand",
    "renhou": "hand of man",
}

OF_LESSONS = {
    "honours": "ton, nan, shaa, pei",
    "the-table": "kamicha, toimen, shimocha, 上家, 対面, 下家",
    "wall-and-deal": "haipai, starting hand, 配牌",
    "a-turn": "tsumogiri, tedashi",
    "ron-and-tsumo": "agari, 和了",
    "priority": "daburon, double ron",
    "several-waits": "nobetan, sanmenchan, tamenchan, three-sided wait, karaten",
    "shanten": "iishanten, ryanshanten",
    "why-yaku": "yaku nashi, no yaku, iihan shibari",
    "temporary-furiten": "minogashi",
    "fu": "fuutei, menzen kafu, 副底, 門前加符",
    "triplet-fu": "minkou, 明刻",
    "fixed-fu": "kuipinfu, open pinfu",
    "exhaustive-draw": "keishiki tenpai, keiten, formal tenpai",
    "abortive-draws": ", ".join(
        [*(name for end in _ABORTIVE for name in END_NAMES[end]), "suufuu renda", "suukan sanra"]
    ),
    "chombo": "noten riichi, reverse mangan",
    "dead-hands": "tahai, shouhai, 多牌, 少牌",
    "tournaments": "time limit, gong, lateness, competition",
    "end-of-the-game": "agariyame, oka, oorasu, all last, sudden death, nishi iri, hakoten",
}

SITE_PAGES = (
    ReferencePage(
        "/learn/placement",
        "Placement quiz",
        "Find out which units you can skip, if you have played before.",
        also="placement test, level test, skip lessons",
    ),
    ReferencePage("/learn", "Learn", "Every lesson, in order.", also="course, lessons"),
    ReferencePage(
        "/practice", "Practise", "Every drill.", also="practice, drills, exercises, sprint"
    ),
    ReferencePage(
        "/daily", "The daily hand", "One new hand to score each day.", also="daily hand, daily"
    ),
    ReferencePage(
        "/play",
        "Play",
        "Play against bots with a coach, try a set scene or review a game.",
        also="play a game, play against bots, scenes, replay, game log",
    ),
    ReferencePage(
        "/calculator",
        "Calculator",
        "Enter any hand to see its waits or its score, with the working.",
        also="score calculator, hand calculator, score a hand",
    ),
    ReferencePage(
        "/progress", "Progress", "Your skills and your commonest mistakes.", also="statistics"
    ),
    ReferencePage(
        "/progress/notebook",
        "Notebook",
        "The questions that you got wrong.",
        also="mistakes notebook, my mistakes",
    ),
    ReferencePage("/reference", "Reference", "The yaku, the tables and the other games."),
    ReferencePage(
        "/classes",
        "Classes",
        "Teach a class, or see the work that your teacher has set.",
        also="teacher, assignments, homework, gradebook, worksheets",
    ),
    ReferencePage(
        "/join", "Join a class", "Enter the code that your teacher gave you.", also="class code"
    ),
    ReferencePage(
        "/settings",
        "Settings",
        "Choose your rules, the spelling of names and the theme.",
        also="preferences, dark mode, change the rules",
    ),
    ReferencePage("/login", "Log in", "Open your account.", also="sign in, password"),
    ReferencePage(
        "/signup", "Sign up", "Make an account to keep your progress.", also="register, account"
    ),
)

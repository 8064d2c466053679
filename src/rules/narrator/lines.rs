//! Everything that Pot can say. `{}` and `[]` stand for the first and the second word given.

use crate::rules::Ploy;

pub(super) type Lines = &'static [&'static str];

pub(super) const BEGINNING: Lines = &[
    "Dark. Well, one step at a time.",
    "Now, where would I keep a Flame?",
    "Right. Somewhere there is a way through.",
    "Here we go, then.",
];
pub(super) const DOWNSTAIRS: Lines = &[
    "Another floor. Of course there is.",
    "Deeper, and darker.",
    "It's colder down here.",
    "New floor, new dark. Onward.",
];
pub(super) const BEGINNING_NEAREST: Lines = &["Nearest dark first. Always."];
pub(super) const BEGINNING_WALL: Lines = &["Right hand on the wall, and keep it there."];
pub(super) const BEGINNING_OPTIMAL: Lines = &["I have the map. Follow me."];

pub(super) const FORK_STRAIGHT: Lines = &[
    "Straight on. That turning can wait.",
    "I'll keep going.",
    "On ahead. I can always come back.",
    "No, not that way. Not yet.",
];
pub(super) const FORK: Lines = &[
    "{}, I think.",
    "A fork. {} feels right.",
    "Let's try {}.",
    "{}. Why not?",
    "Hm. {} this time.",
];

pub(super) const SPACE: Lines = &[
    "It opens out here.",
    "Oh, some room at last.",
    "What have we here?",
    "It's bigger than I thought.",
];
pub(super) const SPACE_WITH_PROP: Lines = &[
    "It opens out. And look, the {}.",
    "Some room at last, around the {}.",
    "I'll remember this place by the {}.",
];
pub(super) const ROOM: Lines = &[
    "This must be the {}.",
    "The {}, by the look of it.",
    "So this was the {}.",
];
pub(super) const ROOM_WITH_PROP: Lines = &[
    "The {}. Mind the [].",
    "The {}, I'd say, going by the [].",
    "So this was the {}. Look at the [].",
];

pub(super) const DEAD_END: Lines = &[
    "Dead end. Back to {}.",
    "Nothing down there. Back to {}.",
    "No way on. I'll try {} again.",
    "Bother. Back to {}.",
];
pub(super) const DEAD_END_PLAIN: Lines = &[
    "Dead end. Back I go.",
    "That leads nowhere.",
    "No good. About turn.",
];
pub(super) const ELSEWHERE: Lines = &[
    "Nothing more here. On to {}.",
    "I never finished with {}.",
    "There was more dark near {}.",
];
pub(super) const ELSEWHERE_PLAIN: Lines = &[
    "Nothing more here. I'll try {}.",
    "There was more dark to the {}.",
    "That's this part done. {} next.",
];
pub(super) const LONG_WAY: Lines = &[
    "I'll go back the way I know.",
    "There may be a short cut. I won't risk it.",
    "Best follow my own tracks.",
];
pub(super) const FINDING_THE_WAY: Lines = &[
    "Now, which way was it?",
    "Have I been here? I have.",
    "Let me think. Yes, this way.",
    "It all looks different going back.",
    "Where was I going? Ah, yes.",
];
pub(super) const OVERSHOT: Lines = &[
    "Oops. That was my turning.",
    "Too far!",
    "Missed it. Back one.",
];

pub(super) const GLIMPSED: Lines = &[
    "I can see the {}, but no way there.",
    "The {}! So near. There must be a way round.",
];
pub(super) const GOAL: Lines = &[
    "The {}! At last.",
    "There! The {}.",
    "The {}, and I know the way.",
];
pub(super) const LOCKED: Lines = &[
    "Locked. I need a {} key.",
    "A {} lock. Its key must be somewhere.",
    "Locked. I'll remember this {} door.",
];
pub(super) const LOCKED_KEY_SEEN: Lines = &[
    "Locked. I saw a {} key [].",
    "A {} lock. And its key was [].",
];
pub(super) const KEY: Lines = &[
    "A {} key! I'll have that.",
    "That {} key must open something.",
];
pub(super) const KEY_WANTED: Lines = &[
    "The {} key! I know just the door.",
    "So there's the {} key.",
];
pub(super) const UNLOCKING: Lines = &["Now for that {} door [].", "The {} door was []. Off we go."];
pub(super) const UNLOCKING_NEAR: Lines = &[
    "A {} lock, and I have its key.",
    "My {} key should fit that.",
];
pub(super) const SECRET: Lines = &[
    "Nowhere left. But that wall {} looked odd.",
    "One wall {} had a crack in it. I wonder.",
];
pub(super) const TREAT: Lines = &[
    "I'll just get that {}.",
    "That {} is worth a few steps.",
    "Ooh. My {}.",
];
pub(super) const ESCAPE: Lines = &["Run!", "Not now, not now!", "Away from that, quickly."];
pub(super) const UNREACHABLE: Lines = &["I've tried everything. There is no way."];
pub(super) const CIRCLING: Lines = &["I've been here before. This wall is an island."];

pub(super) const fn on(ploy: Ploy) -> Lines {
    match ploy {
        Ploy::Kindle => &[
            "Just in time. Ah, that's warm.",
            "I was saving this one.",
            "A little light for a lot.",
        ],
        Ploy::Burn => &[
            "That will burn.",
            "I'm not wading through that.",
            "Up it goes.",
        ],
        Ploy::Decoy => &["Here, chase this!", "Fetch!", "Not me. That!"],
        Ploy::Lure => &[
            "A moth, and a hound. You two should meet.",
            "Over there, moth. By the hound.",
            "Let the moth see to that hound.",
        ],
        Ploy::Scout => &[
            "A wide dark. An ember will show it.",
            "Quicker to throw than to walk.",
            "Let's see what's out there.",
        ],
        Ploy::Pry => &[
            "This wall is cracked. I wonder.",
            "What are you hiding, wall?",
            "A crack. One good push.",
        ],
    }
}

/// Puts the words into a line, with a capital wherever a sentence begins.
pub(super) fn fill(line: &str, [first, second]: &[String; 2]) -> String {
    let mut starts = true;
    let letters = line.replace("[]", second).replace("{}", first);
    let capitalise = |letter: char| {
        let is_first = starts && letter != ' ';
        starts = matches!(letter, '.' | '!' | '?') || starts && !is_first;
        if is_first {
            letter.to_ascii_uppercase()
        } else {
            letter
        }
    };
    letters.chars().map(capitalise).collect()
}

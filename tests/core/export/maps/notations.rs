//! Text as people write it: a random maze in each notation comes back as it was.

use darkways::{
    dice::{Dice, Seed},
    dungeon::{Dir, Grid, Level, Pos, Size},
    export::{Legend, Meaning},
};

use super::{as_text, open, read, remark};

/// A maze with cells on odd tiles, as rows of `#` and spaces with `@` and `*` in two cells.
pub fn maze(seed: u64) -> String {
    let dice = &mut Dice::new(Seed(seed), "maze");
    let size = Size::new(2 * dice.between(4, 12) + 1, 2 * dice.between(3, 9) + 1);
    let (mut tiles, mut trail) = (Grid::filled(size, b'#'), vec![Pos::new(1, 1)]);
    while let Some(&cell) = trail.last() {
        tiles[cell] = b' ';
        let is_new = |&dir: &Dir| {
            let next = cell.step(dir).step(dir);
            size.rect().grown(-1).contains(next) && tiles[next] == b'#'
        };
        match dice.pick(&Vec::from_iter(Dir::ALL.into_iter().filter(is_new))) {
            Some(dir) => {
                tiles[cell.step(dir)] = b' ';
                trail.push(cell.step(dir).step(dir));
            }
            None => drop(trail.pop()),
        }
    }
    tiles[Pos::new(1, 1)] = b'@';
    tiles[Pos::new(size.width - 2, size.height - 2)] = b'*';
    let rows = tiles.rows().map(|row| str::from_utf8(row).unwrap());
    Vec::from_iter(rows).join("\n")
}

/// The same maze, entered and left by gaps above its start and below its Flame.
pub fn with_gaps(maze: &str, [way_in, way_out]: [char; 2]) -> String {
    let open = maze.replace(['@', '*'], " ");
    format!("#{way_in}{}{way_out}#", &open[2..open.len() - 2])
}

/// Writes `#`, space, `@` and `*` as the four characters given.
fn spelled(maze: &str, notation: &str) -> String {
    let spell = |c| {
        "# @*"
            .find(c)
            .map_or(c, |at| notation.chars().nth(at).unwrap())
    };
    maze.chars().map(spell).collect()
}

fn each_row(text: &str, write: impl Fn(&str) -> String) -> String {
    Vec::from_iter(text.lines().map(write)).join("\n")
}

fn separated(text: &str, separator: &str) -> String {
    each_row(text, |row| {
        Vec::from_iter(row.chars().map(String::from)).join(separator)
    })
}

fn with_posts(maze: &str, [post, across, down]: [char; 3], width: usize, height: usize) -> String {
    let mut text = String::new();
    for (y, row) in maze.lines().enumerate() {
        for line in 0..if y % 2 == 0 { 1 } else { height } {
            for (x, c) in row.chars().enumerate() {
                text += &match (x % 2, y % 2, c) {
                    (0, 0, _) => post.to_string(),
                    (0, _, '#') => down.to_string(),
                    (0, ..) => " ".to_owned(),
                    (_, _, '#') => across.to_string().repeat(width),
                    _ if line == 0 => format!("{c:^width$}"),
                    _ => " ".repeat(width),
                };
            }
            text.push('\n');
        }
    }
    text
}

#[track_caller]
fn comes_back(text: impl AsRef<[u8]>, wanted: &Level) {
    let shown = String::from_utf8_lossy(text.as_ref());
    let level = open(&text).unwrap_or_else(|error| panic!("{error}\n{shown}"));
    assert_eq!(as_text(&level), as_text(wanted), "\n{shown}");
    assert!(remark(&text).is_some(), "nothing was said of\n{shown}");
}

const NOTATIONS: [&str; 16] = [
    "#.SE",
    "# SG",
    "# AB",
    "# ab",
    "X SE",
    "x.sg",
    "*.se",
    "+ @*",
    "+ SF",
    "10SE",
    "1023",
    "█ AB",
    "% P.",
    "W-SE",
    "# OX",
    "⬛⬜🟩🟥",
];

#[test]
fn any_walls_and_markers_come_back_with_anything_between_the_cells() {
    for (seed, notation) in (0..48).zip(NOTATIONS.iter().cycle()) {
        let (maze, wanted) = (spelled(&maze(seed), notation), open(maze(seed)).unwrap());
        comes_back(&maze, &wanted);
        for separator in [" ", "  ", ",", ", ", ";", "\t"] {
            comes_back(separated(&maze, separator), &wanted);
        }
    }
}

#[test]
fn a_map_comes_back_from_spreadsheets_programs_and_pages_with_writing() {
    for seed in 0..8 {
        let (maze, wanted) = (maze(seed), open(maze(seed)).unwrap());
        let (letters, digits) = (spelled(&maze, "#.SG"), spelled(&maze, "1023"));
        let Size { width, height } = wanted.size();
        let sheet = separated(&maze, ",").replace(' ', "");
        let blanks = ",".repeat(width as usize - 1);
        let utf16 = format!("\u{feff}{}\r\n", letters.replace('\n', "\r\n"));
        let utf16 =
            |order: fn(u16) -> [u8; 2]| Vec::from_iter(utf16.encode_utf16().flat_map(order));
        comes_back(utf16(u16::to_le_bytes), &wanted);
        comes_back(utf16(u16::to_be_bytes), &wanted);
        for text in [
            format!("My maze{blanks}\r\n{blanks}\r\n{sheet}\r\n{blanks}\r\n"),
            format!("A,B,C,D,E\n{sheet}"),
            each_row(&separated(&letters, "|"), |row| format!("|{row}|")),
            format!(
                "{{\"maze\": [[{}]]}}",
                separated(&digits, ",").replace('\n', "],[")
            ),
            format!("sep=;\n{}", sheet.replace(',', ";")),
            each_row(&separated(&letters, "\",\""), |row| format!("\"{row}\"")),
            each_row(&separated(&digits, ".0 "), |row| format!("{row}.0")),
            format!("{height} {width}\n{letters}"),
            format!("{width}x{height}\n\n{maze}"),
            format!("{height}\n{width}\n{digits}"),
            format!("{width},{height}\n{}", separated(&digits, ",")),
            format!("{width} {height}\n1 1\n3 3\n{}", separated(&digits, " ")),
            format!("# Level 1: the easy one\n{letters}\n\nS = start\nG = goal\n"),
            format!("Easy\n====\n\n```\n{maze}\n```\n"),
            format!(
                "maze = [\n{}\n]",
                each_row(&letters, |row| format!("    '{row}',"))
            ),
            format!("[[{}]]", separated(&digits, ", ").replace('\n', "], [")),
            format!(
                "int maze[{height}][{width}] = {{\n{}\n}};",
                each_row(&separated(&digits, ","), |row| format!("  {{{row}}},"))
            ),
        ] {
            comes_back(text, &wanted);
        }
    }
}

#[test]
fn posts_and_lines_give_a_tile_for_each_cell_and_each_line() {
    for seed in 0..12 {
        let (maze, wanted) = (maze(seed), open(maze(seed)).unwrap());
        let (width, height) = (1 + seed as usize % 5, 1 + seed as usize % 2);
        for marks in [['+', '-', '|'], ['o', '-', '|'], ['┼', '─', '│']] {
            comes_back(
                with_posts(&spelled(&maze, "# SG"), marks, width, height),
                &wanted,
            );
            let gaps = with_posts(&with_gaps(&maze, [' '; 2]), marks, width, height);
            comes_back(gaps, &open(with_gaps(&maze, ['@', '*'])).unwrap());
        }
    }
    let wanted = open("#@#####\n#   # #\n### # #\n#     #\n#####*#").unwrap();
    comes_back("   ___\n|_  | |\n|___  |", &wanted);
    comes_back("╷ ╶─┬─┐\n├─╴ ╵ │\n└───╴ ╵", &wanted);
}

#[test]
fn the_goal_of_a_micromouse_maze_is_the_nearest_of_its_cells() {
    let level =
        open("o---o---o---o\n|   | G   G |\no   o   o   o\n| S   G   G |\no---o---o---o").unwrap();
    assert_eq!(level.shortest, Some(2));
}

#[test]
fn two_gaps_in_the_outer_wall_are_the_way_in_and_the_way_out() {
    for seed in 0..8 {
        let wanted = open(with_gaps(&maze(seed), ['@', '*'])).unwrap();
        comes_back(with_gaps(&maze(seed), [' '; 2]), &wanted);
        for notation in ["# SE", "10SE", "X.SE"] {
            for ways in [[' ', ' '], ['@', ' '], [' ', '*']] {
                comes_back(spelled(&with_gaps(&maze(seed), ways), notation), &wanted);
            }
        }
    }
    let three = "# # # #\n#     #\n#######";
    assert_eq!(
        remark(three).unwrap(),
        "placed the start and the Flame by the seed"
    );
}

#[test]
fn a_map_with_no_outer_wall_keeps_all_its_floor_and_all_its_rock() {
    for (text, steps) in [
        ("@#*\n # \n   \n", 6),
        ("   \n # \n@#*\n", 6),
        ("@# \n   \n #*\n", 4),
        ("@  \n## \n*  \n", 6),
        ("  @\n ##\n  *\n", 6),
        (".....\n.   .\n@   *\n.   .\n.....", 8),
        ("S0010\n11010\n00010\n01000\n0001E", 8),
    ] {
        assert_eq!(open(text).unwrap().shortest, Some(steps), "{text}");
    }
}

#[test]
fn a_moving_ai_map_has_ground_where_others_have_markers() {
    let wanted = open("..#.\n.#..\n..##").unwrap();
    for header in [
        "type octile\nheight 3\nwidth 4\nmap",
        "HEIGHT 3\r\nwidth 4\r\nmap\r",
    ] {
        comes_back(format!("{header}\n.G@S\n.T..\n..WO\n"), &wanted);
    }
    assert!(
        open("height 4\nwidth 2\nmap\n..\n..")
            .unwrap_err()
            .contains("height is given as 4")
    );
}

#[test]
fn our_own_notation_is_not_taken_for_another_and_draws_no_remark() {
    for text in [
        "#######\n#@,,,*#\n#,#,#,#\n#######\n",
        "#######\n#@.=.*#\n#&~~^:#\n#######\n",
        "#######\n#@+.+*#\n#+++++#\n#######\n",
    ] {
        assert_eq!(
            (as_text(&open(text).unwrap()).as_str(), remark(text)),
            (text, None)
        );
    }
    assert_eq!(open("@.+.*").unwrap().shortest, Some(4));
    assert_eq!(open("@,,,,\n,#,#*").unwrap().shortest, Some(5));
}

#[test]
fn the_remark_says_what_each_character_was_taken_for() {
    assert_eq!(
        remark("3 4\nX X X X\nX S E X\nX X X X").unwrap(),
        "skipped the line above the map; read cells between spaces; \
         read X as wall, S as the start, E as the Flame"
    );
}

#[test]
fn a_map_with_two_plausible_readings_is_asked_about_and_a_legend_settles_it() {
    let maze = maze(3);
    let steps = open(&maze).unwrap().shortest;
    let screen = "-----   -----\n|.@.+###+..>|\n-----   -----";
    for (text, cause, legend, steps) in [
        (
            spelled(&maze, "01SE"),
            "could be 1 or 0",
            "wall=0 floor=1",
            steps,
        ),
        (
            spelled(&maze, "# QR"),
            "'Q' is not",
            "start=Q,flame=R",
            steps,
        ),
        (
            spelled(&maze, "# EX"),
            "'X' is not",
            "E=start X=goal",
            steps,
        ),
        (
            "S1110\n00010\n01010\n00010\nE1110".to_owned(),
            "could be 1 or 0",
            "wall=0 floor=1",
            Some(10),
        ),
        (
            "#####\n#SGE#\n#####".to_owned(),
            "is not",
            "floor=G",
            Some(2),
        ),
        (
            "#####\n#@xx#\n#*###".to_owned(),
            "'x' is not",
            "water=x",
            Some(1),
        ),
        (
            "SFFF\nFHFH\nFFFH\nHFFG".to_owned(),
            "'F' is not",
            "floor=F wall=H",
            Some(6),
        ),
        (
            "BBBBB\nSWBWB\nBWWWE\nBBBBB".to_owned(),
            "'B' is not",
            "wall=B floor=W",
            Some(5),
        ),
        (
            ".....\n.@.*.\n.   .\n.....".to_owned(),
            "could be space or .",
            "wall=.",
            Some(4),
        ),
        (screen.to_owned(), "is not", "wall=|- floor=#", Some(9)),
    ] {
        let error = read(&text, "").unwrap_err();
        let message = error.to_string();
        assert!(
            message.contains(cause) && message.contains("--legend '"),
            "{message}"
        );
        let level = read(&text, legend).unwrap().level(Seed(1)).unwrap();
        assert_eq!(level.shortest, steps, "{text}");
        // The legend that is offered can be pasted as it is.
        let offered = error.question().unwrap().legend();
        assert_eq!(offered.to_string().parse(), Ok(offered.clone()));
        assert!(read(&text, &offered.to_string()).is_ok(), "{message}");
    }
}

#[test]
fn a_legend_can_name_any_character_but_only_once() {
    let legend: Legend = "WALL=,= floor=space ==wall".parse().unwrap();
    let wanted = [
        (',', Meaning::Wall),
        ('=', Meaning::Wall),
        (' ', Meaning::Floor),
    ];
    assert_eq!(legend, Legend::from_iter(wanted));
    for (text, cause) in [
        ("wall=X floor=X", "two meanings"),
        ("lava=X", "the meanings are wall"),
    ] {
        assert!(
            text.parse::<Legend>()
                .unwrap_err()
                .to_string()
                .contains(cause)
        );
    }
}

//! Share codes.

use darkways::{
    dice::{Dice, Seed},
    generate::{GENERATORS, Recipe, RecipeError},
};

use super::{recipe, rolled, seeded, sized};

fn some_recipes() -> Vec<Recipe> {
    let variations = |recipe: Recipe| {
        let odd_ones = [seeded(&recipe, u64::MAX), sized(&recipe, 4097, 15)];
        (0..20)
            .map(move |seed| rolled(&recipe, seed))
            .chain(odd_ones)
    };
    let defaults = GENERATORS.iter().map(|generator| Recipe::new(generator));
    defaults.flat_map(variations).collect()
}

/// A code whose checksum is right, whatever its body says.
fn signed(body: &str) -> String {
    format!("{body}_{:04x}", crc32fast::hash(body.as_bytes()) & 0xffff)
}

#[test]
fn a_code_gives_its_recipe_back_however_it_was_pasted() {
    for recipe in some_recipes() {
        let code = recipe.to_string();
        let (head, tail) = code.split_at(code.len() / 2);
        for pasted in [
            code.clone(),
            code.to_uppercase(),
            format!("  {code}\r\n"),
            format!("{head}\n\t {tail}"),
            format!("\u{feff}“{code}”."),
        ] {
            assert_eq!(pasted.parse().as_ref(), Ok(&recipe), "{pasted:?}");
        }
    }
}

#[test]
fn a_code_that_is_cut_short_or_mistyped_is_refused() {
    let code = seeded(&recipe("cave rock=50 tunnels=1"), 1234).to_string();
    for at in 0..code.len() {
        let mistyped = format!("{}9{}", &code[..at], &code[at + 1..]);
        assert!(code[..at].parse::<Recipe>().is_err(), "{}", &code[..at]);
        assert!(
            mistyped == code || mistyped.parse::<Recipe>().is_err(),
            "{mistyped}"
        );
    }
}

#[test]
fn a_bad_code_is_refused_with_its_cause() {
    for (code, cause) in [
        (String::new(), "not a share code"),
        ("dw1_cave_81x51_7_0000".into(), "mistyped or cut short"),
        (signed("dw3_anything"), "newer Darkways"),
        (signed("dw1_cave_81x51"), "not a share code"),
        (signed("dw1_cavee_81x51_7"), "did you mean 'cave'"),
        (signed("dw1_cave_9x9_7"), "from 15x15 to 4097x4097"),
        (
            signed("dw1_cave_81x51_18446744073709551616"),
            "not a share code",
        ),
        (signed("dw1_cave_81x51_7_rok50"), "did you mean 'rock'"),
        (
            signed("dw1_cave_81x51_7_rock101"),
            "rock runs from 0 to 100",
        ),
    ] {
        let message = code.parse::<Recipe>().unwrap_err().to_string();
        assert!(message.contains(cause), "{code}: {message}");
    }
}

/// Splices scraps into real codes, and signs most so that they get past the checksum.
fn fuzz(rounds: usize) {
    const SCRAPS: [&str; 16] = [
        "",
        "",
        "_",
        "__",
        "x",
        "-",
        "+",
        "0",
        "7",
        "99999999999999999999",
        "é",
        "×",
        "\0",
        " ",
        "dw1",
        "_loops",
    ];
    let (recipes, dice) = (some_recipes(), &mut Dice::new(Seed(1), "fuzz"));
    let (mut read, mut refused) = (0, 0);
    for _ in 0..rounds {
        let code = recipes[dice.below(recipes.len())].to_string();
        let mut body: Vec<char> = code[..code.len() - 5].chars().collect();
        for _ in 0..dice.between(1, 3) {
            let start = dice.below(body.len() + 1);
            let end = body.len().min(start + dice.below(4));
            body.splice(start..end, SCRAPS[dice.below(SCRAPS.len())].chars());
        }
        let body = String::from_iter(body);
        let code = if dice.percent(90) {
            signed(&body)
        } else {
            body
        };
        match code.parse::<Recipe>() {
            Ok(recipe) => {
                assert_eq!(recipe.to_string().parse(), Ok(recipe), "{code:?}");
                read += 1;
            }
            Err(error) => refused += usize::from(error != RecipeError::DamagedCode),
        }
    }
    assert!(
        read > rounds / 100 && refused > rounds / 4,
        "{read} read, {refused} refused"
    );
}

#[test]
fn mangled_codes_are_read_whole_or_refused() {
    fuzz(20_000);
}

#[test]
#[ignore = "takes a minute"]
fn mangled_codes_are_read_whole_or_refused_at_length() {
    fuzz(20_000_000);
}

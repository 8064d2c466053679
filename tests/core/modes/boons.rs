//! What is chosen at a Flame, and the story that a run leaves.

use darkways::{
    dice::Seed,
    rules::{
        Adventure, Boon, Darkness, Game, Name, Pace, Replay, Risk, Save, Setup, Story, Terms,
        Turning, Way,
    },
};

use super::{handed_over, play_round};

fn at_the_first_flame() -> Adventure {
    let mut run = Adventure::new(Name::new("Diver"), Seed(4));
    assert_eq!(run.crossroads(), None);
    play_round(&mut run, Pace::NATURAL);
    run
}

fn through_a_file(save: &Save) -> Adventure {
    Adventure::resume(&serde_json::from_slice(&serde_json::to_vec(save).unwrap()).unwrap())
}

#[test]
fn an_offer_outlives_a_save_and_so_does_the_choice() {
    let mut run = at_the_first_flame();
    let offer = run.crossroads().unwrap();
    assert!(offer.boons.len() == 3 && offer.ways[0].setting != offer.ways[1].setting);
    let waiting = through_a_file(&run.save(&run.floor_above().unwrap().round));
    assert_eq!(waiting.crossroads().as_ref(), Some(&offer));

    let (boon, way) = (offer.boons[2], offer.ways[1]);
    run.choose(Turning {
        boon: Some(boon),
        way,
    });
    let resumed = through_a_file(&run.save(&run.lineup().round));
    assert_eq!(resumed.crossroads(), None);
    let setup = resumed.lineup().round.setup().unwrap().clone();
    let dark = setup.darkness().unwrap();
    assert_eq!(
        (&dark.boons[..], dark.risk, setup.level.setting()),
        (&[boon][..], Some(way.risk), Some(way.setting))
    );
}

#[test]
fn every_boon_and_every_risk_makes_a_floor_of_its_own_that_can_be_saved() {
    let run = at_the_first_flame();
    let way = run.crossroads().unwrap().ways[0];
    let boons = Boon::ALL.map(|boon| (Some(boon), Risk::Prowled));
    let mut floors = Vec::new();
    for (boon, risk) in Risk::ALL.map(|risk| (None, risk)).into_iter().chain(boons) {
        let mut run = run.clone();
        run.choose(Turning {
            boon,
            way: Way { risk, ..way },
        });
        let round = run.lineup().round;
        assert_eq!(run.save(&round).check_limits(), Ok(()));
        let mut setup = Setup::clone(round.setup().unwrap());
        // What names the boon and the risk is no difference in play.
        setup.terms = Terms::Descent(Darkness {
            boons: Vec::new(),
            risk: None,
            ..setup.darkness().unwrap().clone()
        });
        assert!(!floors.contains(&setup), "{boon:?}, {risk:?}");
        floors.push(setup);
    }
}

#[test]
fn a_run_gathers_boons_meets_a_set_piece_every_fifth_floor_and_is_told_alike_from_its_replay() {
    let run = handed_over(Adventure::new(Name::new("Diver"), Seed(1)));
    assert!(run.depth() > 5);
    for (above, leg) in run.legs().iter().enumerate() {
        let dark = leg.setup().darkness().unwrap();
        assert_eq!(dark.boons.len(), above.min(Boon::ALL.len()));
        assert_eq!(dark.risk.is_some_and(Risk::is_set_piece), above % 5 == 4);
    }
    let story = Story::of(&run.summary(), run.legs()).unwrap();
    let stored = serde_json::to_vec(&run.replay().unwrap()).unwrap();
    let replay: Replay = serde_json::from_slice(&stored).unwrap();
    assert_eq!(
        Story::of(replay.summary(), replay.legs()).as_ref(),
        Some(&story)
    );
    let card = story.to_string();
    for part in [
        "Adventure 1: Diver",
        "from the Flame",
        story.boons[0].title(),
        story.epitaph,
    ] {
        assert!(card.contains(part), "{card}");
    }
}

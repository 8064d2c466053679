//! How each kind of prop is drawn, and so where its cells are.

use crate::{
    art::{
        Cell,
        places::sheet::{BLOBS, OWN_PROPS, SHARED_PROPS, SIDE_MASKS},
    },
    dungeon::{Bulk, PropKind},
};

/// What chooses among a prop's pictures.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// Luck, among this many.
    Loose(u32),
    /// The way it faces, with its back to the nearest wall.
    Facing,
    /// The same if that wall is beside it, then the halves of a piece two tiles long, by the side that the other lies on.
    Long,
    /// The way it faces, by which of its ends join another.
    Bench,
    /// Whether its rails run north and south, or east and west.
    Wheeled,
    /// The mask of the sides that join another.
    Run,
    /// The shape of the patch that it is part of.
    Patch,
    /// The corner with most wall, clockwise from the north-east, or none.
    Corner,
}

#[derive(Clone, Copy)]
pub struct Look {
    pub form: Form,
    frames: u8,
    /// Whether each setting draws its own.
    is_own: bool,
}

const fn still(form: Form) -> Look {
    Look {
        form,
        frames: 1,
        is_own: false,
    }
}

const fn moving(form: Form) -> Look {
    Look {
        frames: Cell::FRAMES,
        ..still(form)
    }
}

const fn own(form: Form) -> Look {
    Look {
        is_own: true,
        ..still(form)
    }
}

pub const fn look(kind: PropKind) -> Look {
    use {Form::*, PropKind::*};
    match kind {
        Pillar | Statue => own(Loose(2)),
        Stalagmite | Boulder => own(Loose(3)),
        Well => own(Loose(1)),
        Debris => own(Loose(8)),
        Rug | Shallows => own(Patch),
        Table | Mosaic => still(Patch),
        Shelf | Rails => still(Run),
        Tomb | Coffin | Bed => still(Long),
        Throne => still(Facing),
        Pew => still(Bench),
        Cart => still(Wheeled),
        Web => still(Corner),
        Brazier | Torch | GhostLamp | Hearth | Altar | Fountain | Censer | Alembic | Lamp
        | Lantern | Furnace => moving(Loose(1)),
        Crystal => moving(Loose(3)),
        Candles | Fungus => moving(Loose(6)),
        Runes => moving(Loose(4)),
        Chest | Cage | Armour | Idol | Bell | Lectern | Globe | Timber | Anvil | Nest => {
            still(Loose(1))
        }
        Barrel | Crate | Skulls | Banner | WeaponRack | Chains | StainedGlass | Desk | Ore
        | Menhir | Roots => still(Loose(2)),
        Gravestone | Urn | Niche | Portrait | Vein | Mushroom => still(Loose(3)),
        Coins | Tools | Toadstools | Shells => still(Loose(6)),
        Bones | Mould | Weeds | Flowers | Books | Ivy | Ferns => still(Loose(8)),
    }
}

impl Form {
    const fn pictures(self) -> u32 {
        match self {
            Self::Loose(count) => count,
            Self::Facing => 4,
            Self::Long => 8,
            Self::Bench | Self::Run => SIDE_MASKS,
            Self::Wheeled => 2,
            Self::Patch => BLOBS,
            Self::Corner => 5,
        }
    }
}

/// The cells of all the kinds before each, on its own sheet, and then the total of own cells.
const BEFORE: ([u32; PropKind::ALL.len()], u32) = {
    let (mut before, mut totals, mut number) = ([0; PropKind::ALL.len()], [0; 2], 0);
    while number < before.len() {
        let kind = PropKind::ALL[number];
        let (look, storeys) = (look(kind), 1 + matches!(kind.bulk(), Bulk::Tall) as u32);
        before[number] = totals[look.is_own as usize];
        totals[look.is_own as usize] += look.form.pictures() * storeys * look.frames as u32;
        number += 1;
    }
    (before, totals[1])
};

/// How many cells of props a setting's own sheet has.
pub const OWN_CELLS: u32 = BEFORE.1;

/// One of a kind's pictures.
pub fn picture(kind: PropKind, number: u32) -> Cell {
    let Look { frames, is_own, .. } = look(kind);
    let sheet = if is_own { OWN_PROPS } else { SHARED_PROPS };
    Cell::nth(sheet + BEFORE.0[kind as usize], number, frames)
}

/// The part of a tall prop's picture that rises into the tile to its north.
pub fn top_of(kind: PropKind, number: u32) -> Cell {
    picture(kind, look(kind).form.pictures() + number)
}

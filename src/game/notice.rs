//! Short messages that show for a while and go.

use std::{fmt::Display, time::Duration};

use bevy::prelude::*;

use super::request::Request;
use crate::rules::Event;

const MOST_AT_ONCE: usize = 3;

#[derive(Resource, Default, Debug)]
pub struct Notices(Vec<Notice>);

#[derive(Debug)]
pub struct Notice {
    pub text: String,
    pub tone: Tone,
    pub time_left: Duration,
    /// For a hint, tells the event that makes it needless.
    is_answered_by: Option<fn(&Event) -> bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    News,
    Trouble,
}

impl Notices {
    pub fn tell(&mut self, news: impl Display) {
        self.add(news.to_string(), Tone::News, None);
    }

    /// Advice for this moment of play. It goes once it has been followed, the play stops, or another comes.
    pub fn hint(&mut self, advice: impl Display, is_answered_by: fn(&Event) -> bool) {
        self.drop_hints();
        self.add(advice.to_string(), Tone::News, Some(is_answered_by));
    }

    pub fn drop_hints_answered_by(&mut self, event: &Event) {
        (self.0).retain(|notice| notice.is_answered_by.is_none_or(|answers| !answers(event)));
    }

    pub fn has_a_hint(&self) -> bool {
        self.0.iter().any(|notice| notice.is_answered_by.is_some())
    }

    pub fn drop_hints(&mut self) {
        self.0.retain(|notice| notice.is_answered_by.is_none());
    }

    pub fn warn(&mut self, trouble: impl Display) {
        self.add(sentence(trouble), Tone::Trouble, None);
    }

    /// The value, or none after showing why there is none.
    pub fn check<T>(&mut self, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|trouble| self.warn(trouble)).ok()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Notice> {
        self.0.iter()
    }

    fn add(&mut self, text: String, tone: Tone, is_answered_by: Option<fn(&Event) -> bool>) {
        let reading_time = Duration::from_millis(2500 + 60 * text.len() as u64);
        self.0.retain(|notice| notice.text != text);
        self.0.push(Notice {
            text,
            tone,
            time_left: reading_time,
            is_answered_by,
        });
        self.0.drain(..self.0.len().saturating_sub(MOST_AT_ONCE));
    }
}

/// Sending it tells it.
pub struct News(pub &'static str);

impl Request for News {
    fn apply(&self, world: &mut World) {
        world.resource_mut::<Notices>().tell(self.0);
    }
}

/// An error's message with a capital, unless it opens with a name such as a file's.
pub fn sentence(message: impl Display) -> String {
    let mut text = message.to_string();
    if text
        .split(' ')
        .next()
        .is_some_and(|word| !word.is_empty() && word.bytes().all(|b| b.is_ascii_lowercase()))
    {
        text[..1].make_ascii_uppercase();
    }
    text
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(
        Update,
        |time: Res<Time<Real>>, mut notices: ResMut<Notices>| {
            notices.0.retain_mut(|notice| {
                notice.time_left = notice.time_left.saturating_sub(time.delta());
                !notice.time_left.is_zero()
            });
        },
    );
}

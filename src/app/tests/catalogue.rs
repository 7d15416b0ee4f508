//! Tests that what each mode declares holds together.

use pollster::FutureExt;

use super::tab::Tab;
use crate::app::catalogue::ENTRIES;
use crate::app::{Intent, Request};

#[test]
fn every_preset_of_every_form_opens_a_game_of_that_mode_with_those_options() {
    for entry in ENTRIES.iter().filter(|entry| !entry.is_daily()) {
        let mut tab = Tab::new();
        let form = tab.app.form(entry.path, None).block_on().unwrap();
        assert!(form.presets.len() > 1 && !form.rules.is_empty(), "{}", entry.path);
        for preset in form.presets {
            let answers = form.answers.clone().with_all(preset.options);
            assert_eq!(
                tab.try_ask(Request::new(entry.path, answers.clone(), Intent::Chosen)),
                Ok(None)
            );
            let (address, options) = (tab.address(), (entry.normalise)(&answers).unwrap());
            assert_eq!(
                (&address.mode[..], address.options),
                (entry.path, options),
                "{}",
                preset.name
            );
            assert_eq!(tab.app.form(entry.path, None).block_on().unwrap().answers, answers);
        }
    }
}

#[test]
fn every_choice_of_every_field_is_an_option_that_its_mode_reads() {
    for entry in ENTRIES {
        let form = entry.form(entry.first_options());
        for field in &form.fields {
            let read =
                |value: &str| (entry.normalise)(&form.answers.clone().with(field.key, value));
            let read = Vec::from_iter(field.choices.iter().map(|choice| read(&choice.value).ok()));
            let has_effect = read.windows(2).all(|pair| pair[0] != pair[1]);
            assert!(
                has_effect && read.iter().all(Option::is_some),
                "{} of {}: {read:?}",
                field.key,
                entry.path
            );
        }
    }
}

#[test]
fn the_first_screen_has_each_mode_and_each_featured_preset() {
    let home = Tab::new().app.home().block_on();
    let offers = Vec::from_iter(home.shelves.iter().flat_map(|shelf| &shelf.offers));
    assert_eq!((home.shelves.len(), offers.len()), (3, ENTRIES.len()));
    for (offer, entry) in offers.iter().zip(ENTRIES).filter(|(_, entry)| !entry.is_daily()) {
        assert_eq!(offer.featured.len(), entry.featured.len(), "{}", entry.path);
    }
}

//! Boxes that open over the page, and so are in view wherever their button is.

use cowbell_words::{Lang, t};
use maud::{Markup, html};

use super::parts;
use crate::Fields;

/// Something to read or to pass on.
pub fn panel(id: &str, label: &str, content: Markup, lang: Lang) -> Markup {
    let content = html! { (content) button type="button" data-close { (t!(lang, "web-close")) } };
    popup(id, label, html! { (label) }, content)
}

/// An action that loses something, and so asks first.
pub struct Question<'a> {
    pub id: &'a str,
    pub label: String,
    pub warning: String,
    /// The words on the button that goes ahead.
    pub sure: String,
}

impl Question<'_> {
    /// Posts `fields` to `action` if the player is sure.
    pub fn posting(&self, action: &str, fields: &Fields, lang: Lang) -> Markup {
        popup(self.id, &self.label, html! { (self.label) }, self.form(action, fields, lang))
    }

    /// The same, behind an icon in place of its label.
    pub fn posting_from(
        &self,
        opener: Markup,
        action: &str,
        fields: &Fields,
        lang: Lang,
    ) -> Markup {
        let opener = html! { (opener) span.unseen { (self.label) } };
        popup(self.id, &self.label, opener, self.form(action, fields, lang))
    }

    /// Goes to `address` if the player is sure.
    pub fn leading_to(&self, address: &str, lang: Lang) -> Markup {
        let content = self.answers(html! { a.button.danger href=(address) { (self.sure) } }, lang);
        popup(self.id, &self.label, html! { (self.label) }, content)
    }

    fn form(&self, action: &str, fields: &Fields, lang: Lang) -> Markup {
        html! {
            form method="post" action=(action) {
                (parts::hidden(fields))
                (self.answers(html! { button.danger { (self.sure) } }, lang))
                (parts::error_slot())
            }
        }
    }

    fn answers(&self, yes: Markup, lang: Lang) -> Markup {
        html! {
            p { (self.warning) }
            div.actions { (yes) button type="button" data-close { (t!(lang, "web-cancel")) } }
        }
    }
}

fn popup(id: &str, label: &str, opener: Markup, content: Markup) -> Markup {
    html! {
        details.popup id=(id) {
            summary { (opener) }
            div role="dialog" aria-label=(label) { h2 { (label) } (content) }
        }
    }
}

/// Giving up a game or a puzzle that is played alone.
pub fn give_up(action: &str, hidden: &Fields, lang: Lang) -> Markup {
    let [label, warning, sure] =
        ["web-give-up", "web-give-up-warning", "web-give-up-sure"].map(|key| t!(lang, key));
    let fields = hidden.clone().with("action", "give-up");
    Question { id: "give-up", label, warning, sure }.posting(action, &fields, lang)
}

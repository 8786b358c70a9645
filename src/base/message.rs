//! Text for the user. Both languages stand side by side, so a missing translation does not compile.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Tr,
}

impl Lang {
    pub fn pick<T>(self, english: T, turkish: T) -> T {
        match self {
            Self::En => english,
            Self::Tr => turkish,
        }
    }

    pub fn code(self) -> &'static str {
        self.pick("en", "tr")
    }

    pub fn other(self) -> Self {
        self.pick(Self::Tr, Self::En)
    }

    pub fn from_code(code: &str) -> Option<Self> {
        [Self::En, Self::Tr]
            .into_iter()
            .find(|lang| lang.code().eq_ignore_ascii_case(code))
    }
}

/// Fixed text: English, then Turkish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text(pub &'static str, pub &'static str);

impl Text {
    pub fn get(self, lang: Lang) -> &'static str {
        lang.pick(self.0, self.1)
    }
}

/// Text with values filled in. Make one with [`message!`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    pub en: String,
    pub tr: String,
}

impl Message {
    /// Text that has no translation, such as a script's own words.
    pub fn verbatim(text: impl Into<String>) -> Self {
        let text = text.into();
        Self {
            en: text.clone(),
            tr: text,
        }
    }

    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.en, &self.tr)
    }

    /// This message, then the separator, then another.
    pub fn join(&self, separator: &str, next: &Self) -> Self {
        Self {
            en: format!("{}{separator}{}", self.en, next.en),
            tr: format!("{}{separator}{}", self.tr, next.tr),
        }
    }

    /// This message as it applies to the named thing.
    pub fn about(&self, subject: &str) -> Self {
        Self::verbatim(subject).join(": ", self)
    }
}

impl From<Text> for Message {
    fn from(text: Text) -> Self {
        Self {
            en: text.0.into(),
            tr: text.1.into(),
        }
    }
}

/// Builds a [`Message`] from an English and a Turkish format string.
macro_rules! message {
    ($english:literal, $turkish:literal $(,)?) => {
        $crate::base::message::Message {
            en: format!($english),
            tr: format!($turkish),
        }
    };
}
pub(crate) use message;

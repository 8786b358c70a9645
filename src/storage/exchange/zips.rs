//! Zip files, with nothing in them that could lead out of the folder that they are unpacked into.

use crate::{
    base::{
        clock::Moment,
        encoding,
        message::{Message, message},
        sizes, text,
    },
    storage::files::{self, MEGABYTE},
};
use std::{
    collections::{BTreeMap, BTreeSet},
    io::{Cursor, Read, Write},
};
use zip::{
    DateTime, ExtraField, ZipArchive, ZipWriter, read::ZipFile, result::ZipError,
    write::FullFileOptions,
};

/// Each file's bytes, by its path with `/` between the parts.
pub type Contents = BTreeMap<String, Vec<u8>>;

/// A file's bytes, and when it was last changed, if that is known.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dated {
    pub bytes: Vec<u8>,
    pub unix_seconds: Option<i64>,
}

const MOST_FILES: usize = 10_000;
/// Info-ZIP's field for a time in UTC. The zip's own has no zone, and only even seconds.
const EXTENDED_TIME: u16 = 0x5455;

/// The same files always give the same bytes.
pub fn pack(contents: &Contents) -> Result<Vec<u8>, Message> {
    write(contents.iter().map(|(path, bytes)| (path, bytes, None)))
}

pub fn pack_dated(
    files: &BTreeMap<String, Dated>,
    utc_offset_seconds: i32,
) -> Result<Vec<u8>, Message> {
    let moment = |seconds: i64| Moment {
        unix_millis: seconds.saturating_mul(1000),
        utc_offset_seconds,
    };
    write(
        files
            .iter()
            .map(|(path, file)| (path, &file.bytes, file.unix_seconds.map(moment))),
    )
}

/// A time before 1980 cannot be written, and is left unknown.
fn options_at(moment: Moment) -> Option<FullFileOptions<'static>> {
    let local = moment.local();
    let [month, day, hour, minute, second] = [
        local.month(),
        local.day(),
        local.hour(),
        local.minute(),
        local.second(),
    ]
    .map(i8::cast_unsigned);
    let time = DateTime::from_date_and_time(
        local.year().cast_unsigned(),
        month,
        day,
        hour,
        minute,
        second,
    );
    let mut options = FullFileOptions::default().last_modified_time(time.ok()?);
    let seconds = u32::try_from(moment.unix_millis / 1000).ok()?;
    let field = [&[1], &seconds.to_le_bytes()[..]].concat();
    options.add_extra_data(EXTENDED_TIME, field, false).ok()?;
    Some(options)
}

fn write<'a>(
    files: impl Iterator<Item = (&'a String, &'a Vec<u8>, Option<Moment>)>,
) -> Result<Vec<u8>, Message> {
    let written = || -> Result<Vec<u8>, ZipError> {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        for (path, bytes, moment) in files {
            writer.start_file(path, moment.and_then(options_at).unwrap_or_default())?;
            writer.write_all(bytes)?;
        }
        Ok(writer.finish()?.into_inner())
    };
    written().map_err(|error| Message::verbatim(error.to_string()))
}

fn time_of(entry: &ZipFile<impl Read>, utc_offset_seconds: i32) -> Option<i64> {
    let exact = entry.extra_data_fields().find_map(|field| match field {
        ExtraField::ExtendedTimestamp(times) => times.mod_time(),
        _ => None,
    });
    let local = || {
        let time = entry
            .last_modified()
            .filter(|time| *time != DateTime::default())?;
        let [month, day, hour, minute, second] = [
            time.month(),
            time.day(),
            time.hour(),
            time.minute(),
            time.second(),
        ]
        .map(u8::cast_signed);
        let civil = jiff::civil::DateTime::new(
            time.year().cast_signed(),
            month,
            day,
            hour,
            minute,
            second,
            0,
        );
        let offset = jiff::tz::Offset::from_seconds(utc_offset_seconds).ok()?;
        Some(offset.to_timestamp(civil.ok()?).ok()?.as_second())
    };
    exact.map(i64::from).or_else(local)
}

fn unreadable(error: ZipError) -> Message {
    match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => message!(
            "it has a password; zip it again without one",
            "parolayla korunuyor; parolasız olarak yeniden sıkıştırın"
        ),
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => message!(
            "it is packed in a way that Bomba cannot read; zip it again with the usual settings",
            "Bomba'nın okuyamadığı bir yöntemle sıkıştırılmış; olağan ayarlarla yeniden sıkıştırın"
        ),
        error => damaged(error),
    }
}

fn damaged<E>(_: E) -> Message {
    message!(
        "it is damaged or cut short; get it again",
        "bozuk ya da yarım kalmış; yeniden edinin"
    )
}

/// What systems and tools add to a folder unasked: hidden files, such as `._a.rhai` and `.locks/`.
fn is_litter(path: &str) -> bool {
    let names = ["__MACOSX", "Thumbs.db", "desktop.ini"];
    let is_hidden = |part: &str| part.starts_with('.') && part != "..";
    !path.contains("../")
        && path
            .split('/')
            .any(|part| is_hidden(part) || names.contains(&part))
}

/// The entry's path with `/` between its parts, whichever system wrote it.
fn path_of(entry: &ZipFile<impl Read>) -> String {
    let name = encoding::decode_zipped_name(entry.name_raw()).replace('\\', "/");
    let parts: Vec<&str> = name.split('/').filter(|part| *part != ".").collect();
    parts.join("/")
}

/// Windows takes two paths for one if only their letter case differs, and no folder can be a file.
fn check_clashes(contents: &BTreeMap<String, Dated>) -> Result<(), Message> {
    let mut seen = BTreeSet::new();
    for path in contents.keys() {
        let lower = path.to_lowercase();
        let is_inside_file = path
            .match_indices('/')
            .any(|(end, _)| seen.contains(&path[..end].to_lowercase()));
        if is_inside_file || !seen.insert(lower) {
            return Err(message!(
                "it names '{path}' twice, if letter case is ignored as on Windows",
                "içinde '{path}' iki kez geçiyor (Windows büyük-küçük harf ayırmaz)"
            ));
        }
    }
    Ok(())
}

pub fn unpack(bytes: &[u8], most_megabytes: u64) -> Result<Contents, Message> {
    let files = unpack_dated(bytes, most_megabytes, 0)?.into_iter();
    Ok(files.map(|(path, file)| (path, file.bytes)).collect())
}

/// The sizes that the zip states are not believed. Times without a zone are taken to be so far from
/// UTC.
pub fn unpack_dated(
    bytes: &[u8],
    most_megabytes: u64,
    utc_offset_seconds: i32,
) -> Result<BTreeMap<String, Dated>, Message> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.len() > MOST_FILES {
        return Err(message!(
            "it has more than {MOST_FILES} files",
            "içinde {MOST_FILES} dosyadan fazlası var"
        ));
    }
    let mut contents = BTreeMap::new();
    let mut room = most_megabytes * MEGABYTE;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(unreadable)?;
        let path = path_of(&entry);
        if path.is_empty() || is_litter(&path) {
            continue;
        }
        let is_folder = path.ends_with('/');
        if entry.is_symlink() || !files::is_plain_path(path.strip_suffix('/').unwrap_or(&path)) {
            let path = text::shortened(&text::cell(&path), 80);
            return Err(message!(
                "it names '{path}', which is outside it or no plain path",
                "içindeki '{path}' yolu geçersiz ya da dışarı çıkıyor"
            ));
        }
        let unix_seconds = time_of(&entry, utc_offset_seconds);
        let mut file = Vec::new();
        entry
            .take(room + 1)
            .read_to_end(&mut file)
            .map_err(damaged)?;
        room = room.checked_sub(file.len() as u64).ok_or_else(|| {
            message!(
                "it is too large: more than {most_megabytes} MB when unpacked",
                "çok büyük: açıldığında {most_megabytes} MB sınırını aşıyor"
            )
        })?;
        if !is_folder {
            contents.insert(
                path,
                Dated {
                    bytes: file,
                    unix_seconds,
                },
            );
        }
    }
    check_clashes(&contents)?;
    Ok(contents)
}

/// One file of a zip that is only read, never unpacked onto a disk.
pub struct Entry {
    pub path: String,
    pub unix_seconds: Option<i64>,
    /// `Ok(None)` if it was not asked for.
    pub bytes: Result<Option<Vec<u8>>, Message>,
}

/// A zip to look through, in which a bad entry spoils no other, and any name will do.
pub struct Archive<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// The entries that cannot be reached, because a later one has the same path.
    pub hidden: usize,
}

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Message> {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        let start = sizes::length(archive.central_directory_start());
        let directory = bytes.get(start..).unwrap_or_default();
        let listed = memchr::memmem::find_iter(directory, b"PK\x01\x02").count();
        Ok(Self {
            hidden: listed.saturating_sub(archive.len()),
            archive,
        })
    }

    pub fn count(&self) -> usize {
        self.archive.len()
    }

    /// `None` for a folder, and for litter. `limit` gives the most bytes to read of a file with
    /// that path, if it is to be read at all.
    pub fn entry(
        &mut self,
        index: usize,
        utc_offset_seconds: i32,
        limit: impl Fn(&str) -> Option<u64>,
    ) -> Option<Entry> {
        let listed = self.archive.by_index_raw(index).map_err(unreadable);
        let listed = listed.map(|entry| (path_of(&entry), time_of(&entry, utc_offset_seconds)));
        let (path, unix_seconds) = match listed {
            Ok(listed) => listed,
            Err(why) => {
                return Some(Entry {
                    path: format!("#{}", index + 1),
                    unix_seconds: None,
                    bytes: Err(why),
                });
            }
        };
        if path.is_empty() || path.ends_with('/') || is_litter(&path) {
            return None;
        }
        let mut read = |limit: u64| {
            let mut bytes = Vec::new();
            let entry = self.archive.by_index(index).map_err(unreadable)?;
            if entry.size() <= limit {
                entry
                    .take(limit + 1)
                    .read_to_end(&mut bytes)
                    .map_err(damaged)?;
                if bytes.len() as u64 <= limit {
                    return Ok(bytes);
                }
            }
            Err(files::too_large(limit))
        };
        Some(Entry {
            bytes: limit(&path).map(&mut read).transpose(),
            path,
            unix_seconds,
        })
    }
}

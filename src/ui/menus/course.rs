//! The course's chapters and tasks, and how far the student has come.

use crate::{
    base::{
        geometry::{Rect, point, rect},
        input::{Chord, Event, Key},
        message::{Lang, Text},
        text,
    },
    course::{self, Chapter, Part, Task},
    gfx::{Canvas, Face, color},
    storage::Progress,
    ui::{
        Command, Context, Destination, Screen,
        artillery::scene::backdrop,
        widgets::{self, List, Skin, cycled},
    },
};

const FACE: Face = Face::Narrow;

pub struct Course {
    chapters: Vec<Chapter>,
    progress: Progress,
    chapter_list: List,
    task_list: List,
}

fn kind_of(task: &Task, lang: Lang) -> &'static str {
    let has = |part: Part| task.text(part, lang).is_some();
    match () {
        () if task.is_tracing() => lang.pick("Fill in a trace table", "İzleme tablosu"),
        () if has(Part::Foretell) => lang.pick("Foretell the output", "Çıktıyı tahmin edin"),
        () if has(Part::Chart) => lang.pick("From a flow chart", "Şemadan koda"),
        () if has(Part::Picture) => lang.pick("Match the picture", "Aynı resmi çizin"),
        () => lang.pick("Task", "Görev"),
    }
}

impl Course {
    /// It opens on the given task, or else on the first that is still to do.
    pub fn new(opened: Option<&Task>, cx: &mut Context) -> Self {
        let (chapters, problems) = course::chapters(&cx.home);
        cx.commands
            .extend(problems.into_iter().map(Command::Problem));
        let progress = cx.checked(cx.home.profile().progress()).unwrap_or_default();
        let mut course = Self {
            chapters,
            progress,
            chapter_list: List::default(),
            task_list: List::default(),
        };
        course.skip_passed();
        for (index, chapter) in course.chapters.iter().enumerate() {
            let is_opened = |task: &Task| opened.map(Task::name) == Some(task.name());
            if let Some(place) = chapter.tasks.iter().position(is_opened) {
                (course.chapter_list.selected, course.task_list.selected) = (index, place);
            }
        }
        course
    }

    fn is_passed(&self, task: &Task) -> bool {
        self.progress
            .tasks
            .get(task.name())
            .is_some_and(|kept| kept.is_passed)
    }

    fn tasks(&self) -> &[Task] {
        self.chapters
            .get(self.chapter_list.selected)
            .map_or(&[], |chapter| &chapter.tasks)
    }

    fn selected(&self) -> Option<&Task> {
        self.tasks().get(self.task_list.selected)
    }

    fn count(&self) -> usize {
        self.chapters
            .iter()
            .map(|chapter| chapter.tasks.len())
            .sum()
    }

    fn skip_passed(&mut self) {
        for _ in 0..self.count() {
            if self.selected().is_some_and(|task| self.is_passed(task)) {
                self.step(1);
            }
        }
    }

    fn turn_chapter(&mut self, step: i32) {
        self.chapter_list.selected =
            cycled(self.chapter_list.selected, step, self.chapters.len().max(1));
        self.task_list.selected = 0;
    }

    /// Past a chapter's end it goes on into the next.
    fn step(&mut self, step: i32) {
        match self.task_list.selected.checked_add_signed(step as isize) {
            Some(index) if index < self.tasks().len() => self.task_list.selected = index,
            Some(_) => self.turn_chapter(1),
            None => {
                self.turn_chapter(-1);
                self.task_list.selected = self.tasks().len().saturating_sub(1);
            }
        }
    }

    fn draw_chapters(&self, canvas: &mut Canvas, lang: Lang) {
        let all = self.chapters.iter().flat_map(|chapter| &chapter.tasks);
        let passed = all.filter(|task| self.is_passed(task)).count();
        let title = format!("{} {passed}/{}", lang.pick("Learn", "Öğren"), self.count());
        let inside =
            widgets::window(canvas, rect(1, 2, 130, 183), &title, Skin::RESTING).inset(-2, 0);
        let draw_row = |canvas: &mut Canvas, index: usize, cell: Rect| {
            let chapter = &self.chapters[index];
            let number = chapter
                .number
                .map(|number| number.to_string())
                .unwrap_or_default();
            canvas.label(
                cell.top_left(),
                FACE,
                &format!("{number:>2}"),
                color::YELLOW,
            );
            let title = text::shortened(
                chapter.title(lang),
                ((cell.width() - 16) / FACE.width()) as usize,
            );
            canvas.label(cell.top_left().moved(16, 0), FACE, &title, color::WHITE);
            let width = ((cell.width() - 16) / chapter.tasks.len() as i32).clamp(1, 12);
            for (task, place) in chapter.tasks.iter().zip(0..) {
                let (ink, height) = if self.is_passed(task) {
                    (color::LIGHT_GREEN, 2)
                } else {
                    (color::DARK_GRAY, 1)
                };
                canvas.fill(
                    rect(
                        cell.left + 16 + place * width,
                        cell.top + 11,
                        width - 2,
                        height,
                    )
                    .intersect(cell),
                    ink,
                );
            }
        };
        self.chapter_list.draw(
            canvas,
            inside,
            13,
            self.chapters.len(),
            Some(color::LIGHT_BLUE),
            draw_row,
        );
    }

    fn draw_tasks(&self, canvas: &mut Canvas, lang: Lang) {
        let title = self
            .chapters
            .get(self.chapter_list.selected)
            .map_or("", |chapter| chapter.title(lang));
        let inside =
            widgets::window(canvas, rect(131, 2, 188, 108), title, Skin::BLUE).inset(-2, 0);
        let draw_row = |canvas: &mut Canvas, index: usize, cell: Rect| {
            let task = &self.tasks()[index];
            let mark = rect(cell.left + 1, cell.top + 2, 7, 7);
            canvas.fill(mark, color::WHITE);
            canvas.fill(
                mark.inset(1, 1),
                if self.is_passed(task) {
                    color::GREEN
                } else {
                    color::BLUE
                },
            );
            let ink = if index == self.task_list.selected {
                color::BLACK
            } else {
                color::WHITE
            };
            let title = text::shortened(
                task.title(lang),
                ((cell.width() - 10) / FACE.width()) as usize,
            );
            canvas.label(cell.top_left().moved(10, 1), FACE, &title, ink);
        };
        self.task_list.draw(
            canvas,
            inside,
            11,
            self.tasks().len(),
            Some(color::CYAN),
            draw_row,
        );
    }
}

fn draw_statement(canvas: &mut Canvas, task: &Task, lang: Lang) {
    const ROWS: usize = 5;
    let inside = widgets::window(
        canvas,
        rect(131, 112, 188, 73),
        kind_of(task, lang),
        Skin::GRAY,
    );
    let columns = (inside.width() / FACE.width()) as usize;
    let words = task
        .statement(lang)
        .replace('`', "")
        .split_whitespace()
        .collect::<Vec<&str>>()
        .join(" ");
    let mut lines = text::wrap(&words, columns);
    if lines.len() > ROWS {
        let rest = lines.split_off(ROWS - 1).join(" ");
        lines.push(text::shortened(&rest, columns));
    }
    for (line, row) in lines.iter().zip(0..) {
        canvas.label(
            point(inside.left, inside.top + row * FACE.height()),
            FACE,
            line,
            color::BLACK,
        );
    }
}

impl Screen for Course {
    fn event(&mut self, event: &Event, cx: &mut Context) {
        let clicked_chapter = match event {
            Event::MouseDown(at) => self.chapter_list.row_at(*at, self.chapters.len()),
            _ => None,
        };
        match (clicked_chapter, event.key()) {
            (Some(index), _) => self.turn_chapter(index as i32 - self.chapter_list.selected as i32),
            (_, Some(Key::Esc)) if !event.is_repeat() => cx.command(Command::Close),
            _ if let Event::Swipe(steps) = event => {
                (0..steps.y.unsigned_abs().min(100)).for_each(|_| self.step(steps.y.signum()))
            }
            _ if matches!(
                event.chord(),
                Some((Chord::Plain, Key::F(2)) | (Chord::Ctrl, Key::Char('r')))
            ) =>
            {
                let task = self.selected().cloned().map(Box::new);
                cx.commands
                    .extend(task.map(Destination::HandIn).map(Command::Open));
            }
            (_, Some(Key::F(4))) => cx.open(Destination::Desk),
            (_, Some(Key::Up)) => self.step(-1),
            (_, Some(Key::Down)) => self.step(1),
            (_, Some(Key::Left | Key::PageUp)) => self.turn_chapter(-1),
            (_, Some(Key::Right | Key::PageDown)) => self.turn_chapter(1),
            _ => {
                if let Some(chosen) = self.task_list.event(event, self.tasks().len()) {
                    cx.open(Destination::Task(Box::new(self.tasks()[chosen].clone())));
                }
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, cx: &Context) {
        backdrop::draw(canvas);
        self.draw_chapters(canvas, cx.lang);
        self.draw_tasks(canvas, cx.lang);
        if let Some(task) = self.selected() {
            draw_statement(canvas, task, cx.lang);
        }
        let keys = Text(
            "Enter Open|←→ Chapter|F2 Hand in|F4 Teacher|Esc Back",
            "Enter Aç|←→ Bölüm|F2 Teslim|F4 Öğretmen|Esc Geri",
        );
        widgets::key_line(canvas, keys, cx.lang);
    }

    fn help(&self, lang: Lang) -> String {
        lang.pick(
            "The course\nEach task teaches one idea. Take them in order, or open any. Your \
             answers are kept in the home folder's answers/. F2 makes one report of the chapter's answers, to hand in. \
             Drop a teacher's handout here to add its tasks.",
            "Dersler\nHer görev tek bir konuyu öğretir. Sırayla ilerleyebilir ya da istediğinizi \
             açabilirsiniz. Yanıtlarınız ana klasördeki answers/ içinde saklanır. F2, bölümdeki \
             yanıtları teslim edilecek tek bir raporda toplar. Öğretmeninizin verdiği ödev paketini \
             buraya bırakırsanız görevleri eklenir.",
        )
        .into()
    }

    fn uncovered(&mut self, cx: &mut Context) {
        self.progress = cx.home.profile().progress().unwrap_or_default();
        // Whoever has just finished a handout will want to hand it in.
        let is_done = self.tasks().iter().all(|task| self.is_passed(task));
        if !(is_done && self.selected().is_some_and(|task| task.handout().is_some())) {
            self.skip_passed();
        }
    }
}

// Soldiers are sent at random to regions. With enough soldiers no region
// stays empty, and with too few no region gets two.

import "kit" as kit;

const SOLDIERS = ["Ali", "Ayşe", "Can", "Deniz", "Ece", "Emre", "İpek",
    "Mert", "Oğuz", "Zeynep"];
const REGIONS =
    ["Marmara", "Karadeniz", "Doğu", "Ege", "Anadolu", "Akdeniz"];

fn main() {
    // Set the screen up
    kit::start(by_lang("Soldiers and Regions", "Asker Dağıtımı"),
        [["Enter", by_lang("Take the sample", "Örneği kullan")]]);
    // Were both lists given after the script's name?
    if args().len() == 2 && names(args()[1]).len() > 0 {
        send(names(args()[0]), names(args()[1]));
        return;
    }
    // Draw the empty map
    draw_map(REGIONS, assign([], REGIONS));
    do {
        // Print how to enter the lists
        print(by_lang("Separate names with commas, or press Enter.",
            "Adları virgülle ayırın ya da Enter'a basın."));
        // Read the soldiers
        let soldiers = read_names(by_lang("Soldiers: ", "Askerler: "),
            SOLDIERS);
        // Read the regions
        let regions = read_names(by_lang("Regions: ", "Bölgeler: "),
            REGIONS);
        send(soldiers, regions);
    // Does the user want another round?
    } while kit::wants_another_round();
    halt();
}

// Gives a list of soldiers for each region.
fn assign(soldiers, regions) {
    // Are there no regions?
    if regions.len() == 0 {
        // Error: nowhere to send them
        throw by_lang("There must be at least one region.",
            "En az bir bölge olmalı.");
    }
    let posts = [];
    let unserved = [];
    for region in 0..regions.len() {
        // Give the region an empty list
        posts.push([]);
        unserved.push(region);
    }
    // Is there another soldier, in shuffled order?
    for soldier in kit::shuffled(soldiers) {
        // Is a region still empty?
        if unserved.len() > 0 {
            // Send the soldier to a random empty region
            posts[unserved.remove(random(unserved.len()))].push(soldier);
        } else {
            // Send the soldier to any region
            posts[random(regions.len())].push(soldier);
        }
    }
    posts
}

// The names in a text. Without commas, spaces separate them.
fn names(text) {
    let parts = if "," in text { text.split(",") } else { text.split() };
    // Give the parts that are not empty
    parts.map(|part| tidy(part)).filter(|part| part != "")
}

fn read_names(question, sample) {
    let typed = names(kit::ask(question));
    // Was nothing typed?
    if typed.len() == 0 {
        return sample;
    }
    typed
}

fn send(soldiers, regions) {
    let posts = assign(soldiers, regions);
    let empty = [];
    draw_map(regions, posts);
    for (region, index) in regions {
        // Did the region get nobody?
        if posts[index].len() == 0 {
            empty.push(region);
        } else {
            // Print the region and its soldiers
            print(`${region}: ${kit::join(posts[index], ", ")}`);
        }
    }
    // Are there empty regions?
    if empty.len() > 0 {
        // Print their names
        kit::tell(by_lang("Empty regions: ", "Boş kalan bölgeler: ")
            + kit::join(empty, ", "), YELLOW);
    }
}

fn draw_map(regions, posts) {
    let columns = sqrt(regions.len() * 1.4).ceiling().to_int();
    let rows = (regions.len() + columns - 1) / columns;
    kit::draw_stage(rgb(0, 51, 128));
    for (region, index) in regions {
        let x = 10 + index % columns * 300 / columns;
        let y = 18 + index / columns * 114 / rows;
        draw_land(x, y, 300 / columns, 114 / rows, index);
        // Keep the writing inside the region
        set_view_port(x + 6, y + 4, x + 300 / columns - 5,
            y + 114 / rows - 3, true);
        draw_post(region, posts[index], 300 / columns - 14, 114 / rows);
        set_view_port(0, 0, 319, 199, true);
    }
}

// A box with a ragged coast.
fn draw_land(x, y, width, height, index) {
    let colors = [rgb(51, 102, 0), rgb(102, 102, 0), rgb(0, 102, 64),
        rgb(102, 51, 0), rgb(51, 102, 64)];
    let coast = [];
    for step in 0..28 {
        // Go round a circle, pressed flat at the box's sides
        let angle = to_radians(step * 360 / 28);
        let reach = (0.47 + (step * 7 + index * 3) % 5 * 0.012)
            / max(cos(angle).abs(), max(sin(angle).abs(), 0.78));
        coast.push([x + width * (0.5 + cos(angle) * reach),
            y + height * (0.5 + sin(angle) * reach)]);
    }
    // Draw the land
    set_color(rgb(255, 204, 128));
    set_fill_style(SOLID_FILL, colors[index % colors.len()]);
    fill_poly(coast);
}

fn draw_post(region, soldiers, width, height) {
    // Write the region's name
    kit::draw_text(3, 2, kit::shortened(region, width / 6), YELLOW);
    // Is there another soldier, and room to draw them?
    for index in 0..min(soldiers.len(), width / 9) {
        // Draw a helmet, a face, a coat and two boots
        kit::draw_box(4 + index * 9, 13, 8 + index * 9, 14, LIGHT_GRAY);
        kit::draw_box(5 + index * 9, 15, 7 + index * 9, 16,
            rgb(255, 204, 128));
        kit::draw_box(4 + index * 9, 17, 8 + index * 9, 21, LIGHT_GREEN);
        kit::draw_box(4 + index * 9, 22, 5 + index * 9, 24, BLACK);
        kit::draw_box(7 + index * 9, 22, 8 + index * 9, 24, BLACK);
    }
    // Is there room for their names?
    if height >= 43 {
        // Write the names
        kit::draw_wrapped(3, 26, kit::join(soldiers, ", "), width / 6,
            (height - 33) / 10, WHITE);
    }
}

fn test_enough_soldiers_leave_no_region_empty() {
    for post in assign(["a", "b", "c", "d", "e"], ["x", "y", "z"]) {
        assert(post.len() >= 1);
    }
}

fn test_too_few_soldiers_are_never_together() {
    for post in assign(["a", "b"], ["x", "y", "z"]) {
        assert(post.len() <= 1);
    }
}

fn test_names() {
    assert_eq(names(" Ali Can ,, Ece"), ["Ali Can", "Ece"]);
    assert_eq(names("Ali  Ece"), ["Ali", "Ece"]);
}

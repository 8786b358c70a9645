use super::*;
use crate::{
    base::{
        geometry::{Point, point},
        grid::{Cell, Grid},
        seeded,
    },
    testing,
};
use proptest::prelude::*;

fn grids() -> impl Strategy<Value = Grid> {
    (1..9_usize, 1..9_usize).prop_flat_map(|(width, height)| {
        let cells = prop::collection::vec((0..3_i64).prop_map(Cell::Whole), width * height);
        cells.prop_map(move |cells| Grid::from_cells(width, cells).unwrap())
    })
}

fn wrapped(grid: &Grid, at: Point) -> Point {
    point(
        at.x.rem_euclid(grid.width()),
        at.y.rem_euclid(grid.height()),
    )
}

proptest! {
    #![proptest_config(testing::seeded_cases(300))]

    #[test]
    fn neighbours_are_summed_as_a_loop_would(grid in grids(), weights: [i8; 9], wraps: bool) {
        let cells = weights.map(|weight| Cell::Whole(weight.into()));
        let sums = neighbours(&grid, cells, wraps).unwrap();
        for at in grid.bounds().points() {
            let mut sum = 0;
            for (weight, index) in weights.into_iter().zip(0..) {
                let near = at.moved(index % 3 - 1, index / 3 - 1);
                let cell = grid.get(if wraps { wrapped(&grid, near) } else { near });
                sum += i64::from(weight) * cell.and_then(Cell::whole).unwrap_or(0);
            }
            prop_assert_eq!(sums.get(at), Some(Cell::Whole(sum)));
        }
    }

    #[test]
    fn shifting_and_pasting_move_each_cell(grid in grids(), dx in -12..12, dy in -12..12) {
        let gap = Cell::Letter('-');
        let [mut turned, mut filled, mut pasted] = [(); 3].map(|()| grid.clone());
        shift(&mut turned, point(dx, dy), None);
        shift(&mut filled, point(dx, dy), Some(gap));
        fill(&mut pasted, grid.bounds(), gap);
        paste(&mut pasted, point(dx, dy), &grid, None);
        prop_assert_eq!(&pasted, &filled);
        for at in grid.bounds().points() {
            let from = at.moved(-dx, -dy);
            prop_assert_eq!(turned.get(at), grid.get(wrapped(&grid, from)));
            prop_assert_eq!(filled.get(at), grid.get(from).or(Some(gap)));
        }
    }

    #[test]
    fn a_path_is_the_shortest_and_exists_where_a_flood_reaches(mut grid in grids()) {
        let wall = Cell::Whole(1);
        remap(&mut grid, &[Cell::Whole(0), wall, Cell::Whole(0)]).unwrap();
        grid.cells_mut()[0] = Cell::Whole(0);
        let mut flooded = grid.clone();
        flood(&mut flooded, 0, Cell::Whole(9));
        let paths: Vec<Vec<Point>> =
            (0..grid.cells().len()).map(|goal| shortest_path(&grid, 0, goal, &[wall])).collect();
        let length = |at: Point| Some(paths[grid.index(at.x.into(), at.y.into())?].len());
        for (at, path) in grid.bounds().points().zip(&paths) {
            prop_assert_eq!(!path.is_empty(), flooded.get(at) == Some(Cell::Whole(9)));
            for pair in path.windows(2) {
                prop_assert_eq!((pair[0].x - pair[1].x).abs() + (pair[0].y - pair[1].y).abs(), 1);
                prop_assert!(grid.get(pair[1]) != Some(wall));
            }
            for other in [at.moved(1, 0), at.moved(0, 1)].into_iter().filter_map(length) {
                prop_assert!(path.is_empty() || other == 0 || path.len().abs_diff(other) <= 1);
            }
        }
    }

    #[test]
    fn noise_keeps_to_its_range(mut grid in grids(), seed: u64, low in -5..5, size in 1..12) {
        let range = Some(i64::from(low))..=Some(i64::from(low) + 3);
        smooth_noise(&mut grid, low..=low + 3, size, &mut seeded(seed));
        prop_assert!(grid.cells().iter().all(|cell| range.contains(&cell.whole())));
        random_cells(&mut grid, low..=low + 3, &mut seeded(seed));
        prop_assert!(grid.cells().iter().all(|cell| range.contains(&cell.whole())));
    }
}

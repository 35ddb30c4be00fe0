//! How pieces move, written point by point with no table or bitboard, to compare the library with.

use janggi::{Kind, Move, Piece, Side, Square};

type Point = (i8, i8);

const STRAIGHT: [Point; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
const DIAGONAL: [Point; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

#[derive(Clone, PartialEq)]
pub struct Board(pub [Option<Piece>; 90]);

fn square((file, rank): Point) -> Option<Square> {
    Square::new(file.try_into().ok()?, rank.try_into().ok()?)
}

fn add(a: Point, b: Point) -> Point {
    (a.0 + b.0, a.1 + b.1)
}

fn in_palace(side: Side, (file, rank): Point) -> bool {
    (3..=5).contains(&file) && if side == Side::Cho { 0..=2 } else { 7..=9 }.contains(&rank)
}

/// The points along a drawn line from `from`.
fn line(from: Point, step: Point) -> Vec<Point> {
    let mut points = Vec::new();
    let mut at = from;
    loop {
        let next = add(at, step);
        let touches_centre = [at, next].iter().any(|point| [(4, 1), (4, 8)].contains(point));
        if square(next).is_none() || (DIAGONAL.contains(&step) && !touches_centre) {
            return points;
        }
        points.push(next);
        at = next;
    }
}

impl Board {
    pub fn of(position: &janggi::Position) -> Self {
        Self(position.board().map(Piece::from_code))
    }

    pub fn get(&self, square: Square) -> Option<Piece> {
        self.0[usize::from(square.index())]
    }

    fn at(&self, point: Point) -> Option<Piece> {
        self.get(square(point)?)
    }

    fn targets(&self, from: Point, Piece { side, kind }: Piece) -> Vec<Point> {
        let is_cannon = |point| self.at(point).is_some_and(|piece| piece.kind == Kind::Cannon);
        let slide = |points: &[Point]| {
            let blocker = points.iter().position(|&point| self.at(point).is_some());
            points[..blocker.map_or(points.len(), |index| index + 1)].to_vec()
        };
        let forward = if side == Side::Cho { 1 } else { -1 };
        let mut targets = Vec::new();
        for step in STRAIGHT.into_iter().chain(DIAGONAL) {
            let line = line(from, step);
            match kind {
                Kind::General | Kind::Guard => {
                    targets.extend(line.first().filter(|&&to| in_palace(side, to)));
                }
                Kind::Chariot => targets.extend(slide(&line)),
                Kind::Cannon => {
                    let screen = line.iter().position(|&point| self.at(point).is_some());
                    if let Some(screen) = screen.filter(|&screen| !is_cannon(line[screen])) {
                        targets.extend(
                            slide(&line[screen + 1..]).iter().filter(|&&to| !is_cannon(to)),
                        );
                    }
                }
                Kind::Soldier if STRAIGHT.contains(&step) && step.1 != -forward => {
                    targets.extend(line.first())
                }
                Kind::Soldier if step.1 == forward && in_palace(side.opponent(), from) => {
                    targets.extend(line.first())
                }
                Kind::Horse | Kind::Elephant if STRAIGHT.contains(&step) => {
                    let outward = |turn: &Point| turn.0 * step.0 + turn.1 * step.1 > 0;
                    for turn in DIAGONAL.into_iter().filter(outward) {
                        let mut way = vec![add(from, step), add(add(from, step), turn)];
                        if kind == Kind::Elephant {
                            way.push(add(way[1], turn));
                        }
                        let to = way.pop().unwrap();
                        if way.iter().all(|&leg| self.at(leg).is_none()) {
                            targets.push(to);
                        }
                    }
                }
                _ => {}
            }
        }
        targets
    }

    pub fn moves(&self, side: Side) -> Vec<Move> {
        let mut moves = Vec::new();
        for from in Square::all() {
            let Some(piece) = self.get(from).filter(|piece| piece.side == side) else { continue };
            let targets = self.targets((from.file() as i8, from.rank() as i8), piece);
            let open = |&to: &Square| self.get(to).is_none_or(|other| other.side != side);
            moves.extend(
                targets.into_iter().filter_map(square).filter(open).map(|to| Move::new(from, to)),
            );
        }
        moves
    }

    pub fn after(&self, mv: Move) -> Self {
        let mut next = self.clone();
        if let (Some(from), Some(to)) = (mv.from(), mv.to()) {
            next.0[usize::from(to.index())] = next.0[usize::from(from.index())].take();
        }
        next
    }

    pub fn general(&self, side: Side) -> Option<Square> {
        Square::all().find(|&square| self.get(square) == Some(Piece { side, kind: Kind::General }))
    }

    pub fn in_check(&self, side: Side) -> bool {
        let general = self.general(side);
        self.moves(side.opponent()).iter().any(|mv| mv.to() == general)
    }

    /// Who could take an enemy on `square`: the one that is there, or else a soldier put there.
    pub fn attackers(&self, square: Square, side: Side) -> Vec<Square> {
        let mut board = self.clone();
        if self.get(square).is_none_or(|piece| piece.side == side) {
            let victim = Piece { side: side.opponent(), kind: Kind::Soldier };
            board.0[usize::from(square.index())] = Some(victim);
        }
        let captures = board.moves(side).into_iter().filter(|mv| mv.to() == Some(square));
        captures.filter_map(|mv| mv.from()).collect()
    }

    pub fn generals_face(&self) -> bool {
        let (Some(cho), Some(han)) = (self.general(Side::Cho), self.general(Side::Han)) else {
            return false;
        };
        let is_empty = |rank| self.get(Square::new(cho.file(), rank).unwrap()).is_none();
        cho.file() == han.file() && (cho.rank() + 1..han.rank()).all(is_empty)
    }

    pub fn score(&self, side: Side) -> u32 {
        let own = self.0.iter().flatten().filter(|piece| piece.side == side);
        own.map(|piece| match piece.kind {
            Kind::Chariot => 13,
            Kind::Cannon => 7,
            Kind::Horse => 5,
            Kind::Elephant | Kind::Guard => 3,
            Kind::Soldier => 2,
            Kind::General => 0,
        })
        .sum()
    }
}

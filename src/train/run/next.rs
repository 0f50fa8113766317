//! What comes next: an update on which row, or a stop for which reason.

use super::Run;
use crate::train::plan::MODERATE;
use crate::train::rules::Trigger;
use crate::train::{Order, Stop, Tie};

/// A step that aims exactly at the margin may land a rounding error short of it, and no later step could
/// close that gap. So a row within this share of the margin has reached it.
const MARGIN_SLACK: f64 = 1e-9;

#[derive(Clone, Copy, Debug)]
pub enum Next {
    Update(Update),
    Stop(Stop),
    /// Met only while [`Run::new`] tries the picks.
    BadPick {
        pick: usize,
        row: usize,
    },
}

/// w ← w + `factor`·x, for the x of `row`, in the run's own units.
#[derive(Clone, Copy, Debug)]
pub struct Update {
    pub row: usize,
    pub factor: f64,
}

impl Run {
    /// Sets `next` and `right_visits`. There must be rows.
    pub(super) fn look_ahead(&mut self) {
        self.right_visits = 0;
        let next = match self.plan.settings.rule().trigger {
            Trigger::Mistake | Trigger::Margin => self.next_found(),
            Trigger::EveryVisit => self.next_visit(),
        };
        self.next = self.within_range(next);
        if let Next::Update(update) = self.next {
            self.walk.update_on(&self.plan.settings, update.row);
        }
    }

    fn next_visit(&mut self) -> Next {
        if let Some(stop) = self.limit_met().or((self.visits_left() == 0).then_some(Stop::PassLimit)) {
            return Next::Stop(stop);
        }
        let row = self.walk.visit(&self.plan);
        self.update_on(row)
    }

    /// The next row that asks for an update. It searches even at a limit, where a clean run still counts as converged.
    fn next_found(&mut self) -> Next {
        let first_zero_score = self.first_zero_score;
        let next = match self.plan.settings.order {
            Order::RandomMistake | Order::Manual => self.choose(),
            _ => self.search(),
        };
        if let Some(stop) = self.limit_met().filter(|_| !matches!(next, Next::Stop(Stop::Converged))) {
            // The run stopped before this search, so its visits do not count.
            (self.right_visits, self.first_zero_score) = (0, first_zero_score);
            return Next::Stop(stop);
        }
        if let Next::Update(Update { row, .. }) = next
            && self.watches_for_zero()
            && self.plan.rows.score(&self.w, row) == 0.0
        {
            self.first_zero_score = Some(self.updates + 1);
        }
        next
    }

    /// Visits rows until one asks for an update, none can, or the visits run out.
    fn search(&mut self) -> Next {
        let settings = &self.plan.settings;
        let (count, streak) = (self.plan.rows.len() as u64, settings.streak.map_or(u64::MAX, u64::from));
        let allowed = streak.min(self.visits_left());
        let restarts_late = settings.order == Order::Restart && settings.repeat_until_correct;
        let sees_every_row = settings.order.is_fixed() && !restarts_late && allowed >= count;
        if let Some(next) = self.scan(allowed.min(count)) {
            return next;
        }
        if sees_every_row || self.is_clean() {
            return Next::Stop(Stop::Converged);
        }
        let ran_out = if allowed == streak { Stop::Streak } else { Stop::PassLimit };
        self.scan(allowed - self.right_visits).unwrap_or(Next::Stop(ran_out))
    }

    /// Makes up to `limit` more visits. Until the run's first zero score, it pauses at every zero to note it.
    fn scan(&mut self, limit: u64) -> Option<Next> {
        if let Some(margin) = self.plan.settings.update_margin {
            return self.scan_for_margin(margin, limit);
        }
        let (tie, end) = (self.plan.settings.tie, self.right_visits + limit);
        loop {
            let pauses = tie != Tie::Mistake && self.watches_for_zero();
            let search_tie = if pauses { Tie::Mistake } else { tie };
            let (right, row) = self.walk.scan(&self.plan, &self.w, search_tie, end - self.right_visits);
            self.right_visits += right;
            let row = row?;
            if !pauses || self.plan.rows.halts(&self.w, tie, row) {
                return Some(self.update_on(row));
            }
            self.first_zero_score = Some(self.updates + 1);
            self.right_visits += 1;
        }
    }

    fn scan_for_margin(&mut self, margin: f64, limit: u64) -> Option<Next> {
        for _ in 0..limit {
            let row = self.walk.visit(&self.plan);
            if !self.clears(margin, row) {
                return Some(self.update_on(row));
            }
            self.right_visits += 1;
        }
        None
    }

    fn clears(&self, margin: f64, row: usize) -> bool {
        let visit = self.plan.visit(&self.w, row);
        visit.y * visit.score() >= margin * (1.0 - MARGIN_SLACK)
    }

    /// Only the first zero score is recorded, and only in a rule that updates on mistakes. A start at zero does not count.
    fn watches_for_zero(&self) -> bool {
        self.first_zero_score.is_none()
            && self.plan.settings.update_margin.is_none()
            && !self.is_at_zero_start()
    }

    /// Goes straight to a mistake, in the orders without visits.
    fn choose(&mut self) -> Next {
        let (plan, w) = (&*self.plan, &self.w);
        if let Some(row) = self.walk.repeat(plan, w) {
            return self.update_on(row);
        }
        if plan.settings.order == Order::RandomMistake {
            let row = self.walk.random_mistake(plan, w);
            return row.map_or(Next::Stop(Stop::Converged), |row| self.update_on(row));
        }
        match self.walk.pick(&plan.settings) {
            Some((_, row)) if plan.rows.halts(w, plan.settings.tie, row) => self.update_on(row),
            _ if self.is_clean() => Next::Stop(Stop::Converged),
            Some((pick, row)) => Next::BadPick { pick, row },
            None => Next::Stop(Stop::PicksUsed),
        }
    }

    #[inline]
    fn update_on(&self, row: usize) -> Next {
        Next::Update(Update { row, factor: self.rule.factor(&self.plan.visit(&self.w, row)) })
    }

    fn is_clean(&self) -> bool {
        let rows = &self.plan.rows;
        match self.plan.settings.update_margin {
            Some(margin) => (0..rows.len()).all(|row| self.clears(margin, row)),
            None => rows.first_halt(&self.w, self.plan.settings.tie, 0..rows.len()).is_none(),
        }
    }

    pub(super) fn visits_left(&self) -> u64 {
        let count = self.plan.rows.len() as u64;
        self.plan.settings.max_passes.map_or(u64::MAX, |passes| u64::from(passes) * count - self.visits)
    }

    /// A limit that needs no further visit.
    #[inline]
    fn limit_met(&self) -> Option<Stop> {
        let settings = &self.plan.settings;
        if settings.stop_at_mistakes > 0 && self.is_good_enough() {
            return Some(Stop::GoodEnough);
        }
        settings.max_updates.is_some_and(|limit| self.updates >= limit.into()).then_some(Stop::UpdateLimit)
    }

    fn is_good_enough(&self) -> bool {
        let (rows, tie) = (&self.plan.rows, self.plan.settings.tie);
        let allowed = self.plan.settings.stop_at_mistakes as usize;
        match self.rule.best() {
            Some(best) => best.mistakes <= allowed,
            None => self.answer_after(0).makes_at_most(allowed, rows, tie),
        }
    }

    /// `next`, unless a number has left the range of doubles or is about to.
    #[inline]
    fn within_range(&self, next: Next) -> Next {
        match next {
            Next::Update(update) if self.plan.moderate && update.factor.abs() < MODERATE => next,
            Next::Update(update) if self.overflows(update) => Next::Stop(Stop::Overflow),
            Next::Stop(_) if self.has_overflowed() => Next::Stop(Stop::Overflow),
            Next::Stop(_) if self.has_underflowed() => Next::Stop(Stop::Underflow),
            _ => next,
        }
    }

    #[cold]
    fn overflows(&self, update: Update) -> bool {
        let plan = &self.plan;
        // The other orders and rules go by every row's score.
        let scores_one_row =
            plan.settings.order != Order::RandomMistake && !plan.settings.rule().counts_mistakes;
        let scores_are_finite = if scores_one_row {
            plan.score(&self.w, update.row).is_finite()
        } else {
            plan.scores_are_finite(&self.w)
        };
        !scores_are_finite || !plan.report(&self.updated(update)).iter().all(|weight| weight.is_finite())
    }

    /// The pocket or the mean may be far smaller than the last w.
    fn has_underflowed(&self) -> bool {
        self.last_model().underflows() || self.answer_after(self.right_visits).underflows()
    }

    #[cold]
    fn has_overflowed(&self) -> bool {
        let rule = self.plan.settings.rule();
        // A computed step can grow with the weights, where one of η·y·x cannot.
        if self.plan.moderate && rule.scale_free {
            return false;
        }
        let answer_failed = rule.has_own_answer() && self.own_answer(self.right_visits).is_none();
        !self.plan.scores_are_finite(&self.w) || (answer_failed && self.visits > 0)
    }
}

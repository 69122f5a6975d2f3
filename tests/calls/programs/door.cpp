// Uses the typed calls that are generated from door.h and door.toml.
#include <cassert>
#include <rdmaflags/door/calls.hpp>

namespace door = rdmaflags::door;
using door::OpenFlag;

int main() {
    assert(door::open({OpenFlag::Wide, OpenFlag::Quiet}, [](int flags) { return -flags; }) == -3);
    assert(door::delete_(DOOR_OPEN_SLOW, "\1") == 5);
    assert(door::default_flags() == OpenFlag::Quiet);
    assert(door::unnamed(3, OpenFlag::Quiet) == 6);
    assert(door::log(OpenFlag::Wide, 1, 40) == 41);
    assert(door::knock(10, OpenFlag::Wide) == 15);
    assert(door::knock(&door_knock, 10, OpenFlag::Wide) == 11);

    using Field = door::AttrField;
    assert(door::query<Field::Width>(1)->width() == 80);
    assert(door::query<Field::Width>(2).error().message() == "door_query(Width): error 22");
    assert((door::query<Field::Width, Field::Height>(1).error().message() ==
            "door_query(Width | Height): no answer for Height"));

    assert(door::query<Field::Height>(1).status() == DOOR_NO_ANSWER);
    assert(door::note_query<door::NoteField::Filled>()->filled() == 6);

    door::CountNote note;
    note.get()->has_bit = 100;
    assert(door::count(note.never(1), 2, 3, 4) == 10);
    assert(door::count(note.has_bit(10).never(2).filled(0), 2, 3, 4) == 21);
    const auto word = door::SpellNote{}.never("ab");
    assert(door::spell(word) == 'c' && word.never() == "ab");

    static_assert(std::is_same_v<door::LockJob, door::UnlockJob>);
    assert(door::unlock(door::LockJob{}.key(7)) == -7);
    const auto job = door::LockJob{}.key(7);
    assert(door::lock(job) == 7 && job.key() == 7);
    assert(door::paint() == 0);
    assert(door::paint(door::PaintJob{}.colour(1).coats(2)) == 6);
    assert(door::check_paint(door::PaintJob{}.coats(2)).message() ==
           "door_paint needs colour when it has coats");
}

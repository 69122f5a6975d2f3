// Uses what rules.toml says. It exits with the number of the first line that fails.
#include <rdmaflags/ibv/flags.hpp>
#include <rdmaflags/lift.hpp>
#include <rdmaflags/lift/calls.hpp>
#include <rdmaflags/lift/describe.hpp>
#include <rdmaflags/lift/has.hpp>

using namespace rdmaflags;

static_assert(RDMAFLAGS_HAS(LIFT_RIDE_FAST) && c_name(LIFT_MOVE_UP) == "LIFT_MOVE_UP");

#define EXPECT(...) \
    if (!(__VA_ARGS__)) return __LINE__

int main() {
    const auto step = lift::Step{}.down(3, 1).deadline(9).weight(2).watched(lift::RideFlag::Fast);
    EXPECT(step.move() == LIFT_MOVE_DOWN && step.get()->by.down.brake == 1);
    EXPECT(step.how() == lift::RideFlag::Timed && step.is_heavy() == 1);
    EXPECT(step.how_mask() == lift::RideFlag::Fast);
    EXPECT(lift::CabinTwo{}.light(1).get()->present == LIFT_CABIN_LIGHT);
    EXPECT(lift::go(lift::Job{}.floor(4)) == 4 && !lift::check_go(lift::Job{}));
    EXPECT(!lift::check_go(lift::Job{}.flags(lift::RideFlag::Fast).floor(0).key(1)));
    EXPECT(lift::halt(lift::HaltJob{}.flags(lift::HaltFlag::Hard)) == 1);
    EXPECT(lift::share(ibv::AccessFlag::RemoteRead, 1) == 5);
    EXPECT(lift::look<lift::StateField::Load>(1)->load() == 80);
    const auto failed = lift::look<lift::StateField::Load>(2);
    EXPECT(!failed && failed.error().code() == 5);
    EXPECT(failed.error().message().find("stuck") != std::string::npos);
    return 0;
}

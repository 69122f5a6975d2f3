// Uses the builders of the cases that shapes_test.cpp lists. With an argument, it stores a flag
// that does not fit its bit-field.
#include <endian.h>

#include <cassert>
#include <cstring>
#include <rdmaflags/demo.hpp>

using namespace rdmaflags;

namespace {

void big_endian() {
    demo_cqe cqe{htobe32(DEMO_CQE_STATUS_IPV4), 0};
    assert(view(cqe).status() == DEMO_CQE_STATUS_IPV4);
    edit(cqe).add_status(DEMO_CQE_STATUS_CHECKED).flags(DEMO_CQE_FLAG_VLAN);
    assert(be32toh(cqe.status) == (DEMO_CQE_STATUS_IPV4 | DEMO_CQE_STATUS_CHECKED));
    assert(be16toh(cqe.flags) == DEMO_CQE_FLAG_VLAN);

    demo::Packet packet;
    packet.ttl(64).port(htobe16(80));
    assert(be64toh(packet.get()->field_mask) == (DEMO_PACKET_FIELD_PORT | DEMO_PACKET_FIELD_TTL));
    assert(packet.ttl() == 64 && packet.port() == htobe16(80) && to_string(packet) == "Port | Ttl");
}

void bit_field() {
    demo::Slot slot;
    assert(!slot.depth(9).flags());
    slot.flags(DEMO_SLOT_FLAG_LAST).add_flags(DEMO_SLOT_FLAG_BUSY).lane(15);
    assert(slot.flags()->bits() == 0x11 && slot.mask().bits() == 0x7);
    assert(slot.lane() == 15U && slot.get()->depth == 9);
}

void packed() {
    demo::Frame frame;
    const uint32_t keys[] = {5};
    frame.flags(DEMO_FRAME_FLAG_LAST).add_flags(DEMO_FRAME_FLAG_FIRST).length(1ULL << 40);
    frame.span({1, 2}).span_end(3).title("abc").keys(keys);
    assert(frame.get()->field_mask == 0x1f && frame.get()->flags == 0x3);
    assert(frame.length() == 1ULL << 40 && frame.span()->start == 1 && frame.span_end() == 3U);
    assert(frame.title() == "abc" && frame.get()->keys[0] == 5 && frame.get()->keys[1] == 0);
    assert(view(*frame.get()).flags()->count() == 2);
}

void nested_mask() {
    demo::Op op;
    op.rma(~0ULL).am_id(7);
    assert(op.get()->field_mask == DEMO_OP_FIELD_AM);
    assert(op.get()->am.field_mask == DEMO_OP_AM_FIELD_ID);
    assert(op.am_id() == 7 && !op.am_header_value() && !op.rma());
    assert(op.am_header_value(8).am_field_mask()->count() == 2 && op.am_header_value() == 8U);

    op = demo::Op().retry_delay(5);
    assert(op.get()->field_mask == DEMO_OP_FIELD_RETRY);
    assert(op.get()->retry.field_mask == DEMO_RETRY_FIELD_DELAY && !op.retry_count());
    assert(op.retry(demo::Retry().count(2)).retry_count() == 2 && !op.retry_delay());

    assert(!op.retry_noise() && op.retry_noise(1).retry_noise() == 1);
    assert(op.get()->field_mask == (DEMO_OP_FIELD_RETRY | DEMO_OP_FIELD_JITTER));
}

void selectors() {
    demo::Job job;
    job.flags(DEMO_JOB_FLAG_QUIET).deadline(3).route_hops(2).copy(&job, "");
    assert(job.get()->flags == (DEMO_JOB_FLAG_QUIET | DEMO_JOB_FLAG_TIMED));
    assert(job.get()->route.is_far && job.route_hops() == 2);
    assert(job.kind() == DEMO_KIND_COPY && job.get()->copy.to == &job);
    assert(job.fill('x').kind() == DEMO_KIND_FILL && job.get()->fill == 'x');
}

}  // namespace

int main(int argc, char** /*argv*/) {
    if (argc > 1) {
        demo::Slot().lane(16).flags(demo::SlotFlags::from_bits_retain(0x20));
    }
    big_endian();
    bit_field();
    packed();
    nested_mask();
    selectors();
}

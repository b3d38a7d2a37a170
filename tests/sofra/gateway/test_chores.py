import asyncio

from sofra.gateway.chores import run_chores


def test_a_failed_chore_starts_again_and_the_others_go_on():
    done = []

    async def flaky():
        done.append("tried")
        if len(done) == 1:
            raise OSError

    async def steady():
        await asyncio.sleep(0.01)
        done.append("steady")

    asyncio.run(run_chores([flaky, steady], retry_seconds=0))
    assert sorted(done) == ["steady", "tried", "tried"]
